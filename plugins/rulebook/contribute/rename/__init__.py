"""`rulebook rename`: gives a data file a new id, and updates whatever names it."""
