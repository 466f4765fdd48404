"""The tools that make new data: the item workshop and the card designer."""
