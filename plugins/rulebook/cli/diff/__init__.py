"""`rulebook diff`, and the page and the PDF that it makes."""

from rulebook.cli.diff.command import diff

__all__ = ["diff"]
