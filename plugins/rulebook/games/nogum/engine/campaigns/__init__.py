"""A table's campaign, its party and its cast."""
