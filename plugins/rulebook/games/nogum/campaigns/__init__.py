"""The campaign and the cast, as tools and pages."""
