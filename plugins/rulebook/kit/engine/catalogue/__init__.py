"""A catalogue that a book declares: its fields, its entries' values, and their prices and limits.

`declaration.py` is the file as written, and `kinds.py` makes a `Kind` of it. A `Library` holds a
game's kinds with their entries, and works out their formulas.
"""
