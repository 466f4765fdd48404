"""The tone cards: their page, their odds, the roller and their commands."""
