# How fast the points purse fills (5.8). The default pace of Keys is in character.yml.
paces:
  still: 0
  slow: 1                 # each arc
  fast: 1                 # each game session
  very_fast: 2            # each game session
  leaps: 5                # each arc, all at once
merit: 1                  # on top of the pace, for a great moment
