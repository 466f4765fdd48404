"""What lets an editor complete and check the book's YAML."""
