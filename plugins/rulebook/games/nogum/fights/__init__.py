"""Fights in the book: foes, ready-made characters, worked fights and how hard a fight is."""
