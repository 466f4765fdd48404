"""NOGUM, the complete game."""
