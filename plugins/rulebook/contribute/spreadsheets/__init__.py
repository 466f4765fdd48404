"""Entries to a CSV file, and back from one or from a workbook."""
