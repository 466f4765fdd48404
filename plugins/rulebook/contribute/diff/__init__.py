"""What a branch changes, in the game's terms."""
