"""Adds to the book's data from answers or from a spreadsheet, and only what passes its checks."""
