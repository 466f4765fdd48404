"""Texts and chapters that await translation."""
