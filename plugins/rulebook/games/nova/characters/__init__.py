"""Characters: the attribute and talent tables, the case files and the builder."""
