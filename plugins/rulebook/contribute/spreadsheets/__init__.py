"""Entries to a CSV file, and back."""
