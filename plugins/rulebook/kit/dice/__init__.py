"""A game's dice: its `roll` and `odds` commands, and its odds as figures and charts."""
