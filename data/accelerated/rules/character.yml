# Skills (2.3). `domain` is a broad skill, `discipline` a specific one, and `empty` is Null.
points: 12
arcane_points: 14
costs: {domain: 1, discipline: 1, signature: 2}
steps: {empty: -2, clumsy: -1, domain: 1, discipline: 2, signature: 4}
# The Grid, and the separate pot (2.4).
starting_grid: 1
starting_ceiling: 2
keys_per_session: 1
pot: {keys: 5, grid: 1}
# The bonus to Style (2.8), and a quick sheet's one good skill (3).
style: 2
quick_sheet: 2
# The Access that each bonus in Resources reaches (2.9).
resources:
  - {bonus: -2, access: 0, effort: 0}
  - {bonus: -1, access: 0, effort: 0}
  - {bonus: 0, access: 0, effort: 1}
  - {bonus: 1, access: 1, effort: 2}
  - {bonus: 2, access: 2, effort: 3}
  - {bonus: 4, access: 3, effort: 3}
