"""The rolls that a game declares: their checks, their odds, and the outcome of a throw."""
