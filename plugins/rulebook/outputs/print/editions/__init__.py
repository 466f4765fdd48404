"""What binding does for an edition: its imprint, its art credits, and a supplement's chapters."""
