start: D
attributes: {increments: 9, cap: A}
talents: {increments: 10, cap: B}
drop: 1                   # Grades lost by each talent that was not raised
development:
  points: 12
  attribute: {E: 6, S: 8, X: 12}    # by the Grade reached: from E, from S and from X upwards
  talent: 2
base: {vitality: 0, energy: 0, defence: 0}    # a case file may give its own
