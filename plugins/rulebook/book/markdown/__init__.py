"""Chapters: Markdown files to pages."""
