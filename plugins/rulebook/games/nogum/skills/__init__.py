"""The skills list (9.2) and the figures that chapters 2 and 3 derive."""
