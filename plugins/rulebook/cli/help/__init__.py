"""`--help` and Click's own messages, in the user's language."""
