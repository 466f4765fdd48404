"""Exact odds of dice notation."""
