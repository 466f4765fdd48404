"""The book for other programs. Its JSON is made in `book/portable`, which the site shares."""
