"""The pages and directives that every book has."""
