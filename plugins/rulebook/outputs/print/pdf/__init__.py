"""Books and handouts as PDF, set by Typst from JSON. No text is ever read as markup."""
