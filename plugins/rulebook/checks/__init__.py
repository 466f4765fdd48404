"""Findings reported and fixed, and the checks that apply to every book."""
