"""Compile YAML rules and Markdown prose into a checked rulebook.

This file and those of `games/` import nothing, so that the browser can load an engine alone.
"""
