"""The part of Python's standard library that only some engines need."""
