"""What a new edition changes for its players, as a page."""
