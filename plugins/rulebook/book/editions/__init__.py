"""What sets one published book apart: its edition, its ISBNs, and the supplements of a game."""
