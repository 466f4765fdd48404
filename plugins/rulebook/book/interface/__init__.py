"""What a game hands to the book, and what its code is handed in return."""
