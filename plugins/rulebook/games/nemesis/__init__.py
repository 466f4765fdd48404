"""NÉMESIS: the dice of the One Roll Engine, in its horror variant."""
