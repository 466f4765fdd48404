"""Skills, recipes and case files, and the sheets that follow from them."""
