"""Books as EPUB 3."""
