"""Nova's rules. Standard library and `core` only: they also run in the browser."""
