"""Images that have a caption, a credit or a layout."""
