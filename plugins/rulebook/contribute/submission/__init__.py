"""GitHub's issue forms: made from a game's `Form`, and read back as an entry's file."""
