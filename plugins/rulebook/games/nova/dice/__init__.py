"""The roll: its tables, its odds, the roller and their commands."""
