"""What the PDF and the EPUB share: one game's pages, bound as a book."""
