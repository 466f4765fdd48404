"""The rules of NÉMESIS. Standard library and `core` only: they also run in the browser."""
