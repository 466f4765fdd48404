"""`--help` and Click's own messages in the user's language, and the encoding that they go in."""
