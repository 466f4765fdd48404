"""The recipes (9.4) and the modules of the Rules Chest that they use (9.1)."""
