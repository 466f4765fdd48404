"""The games that ship with the package. Entry points register them."""
