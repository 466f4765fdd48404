"""Tone cards and Style: how two dice become an outcome."""
