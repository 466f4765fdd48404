"""The catalogues that a game declares in `catalogues/KIND.yml`, put together from the kit."""
