"""Changing a book: `new`, `import`, `diff`, and the schemas for an editor."""
