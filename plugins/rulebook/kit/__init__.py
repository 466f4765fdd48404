"""What games share, ready made: catalogues, tallies, dice commands, tools and sheets."""
