"""Exact odds of dice notation, and the rolls that a game declares."""
