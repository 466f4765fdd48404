"""A dataset as a catalogue: lists with filters, entry pages, checks, `diff` and a printed chapter.

Each entry's value has a `name`. A `Form` with `spreadsheet=True` adds `new`, `import` and `export`.
"""
