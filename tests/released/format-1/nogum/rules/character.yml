# What a character starts with and what it buys (chapters 2, 3 and 5).
points: 12
arcane_points: 14         # for everyone, once anyone at the table has Arcane
pot: {keys: 5, grid: 1}   # one or the other
starting_grid: 1
starting_ceiling: 2
steps: {empty: -2, clumsy: -1, domain: 1, discipline: 2, signature: 4}   # `empty` is Null
costs: {domain: 1, discipline: 1, signature: 2}
accordion: 3              # Signatures that spread their bonus upwards
style: 2
quick_sheet: 2
keys_per_session: 1
resources:                # the Access that each Resources bonus reaches, and reaches with effort
  - {bonus: -2, access: 0, effort: 0}
  - {bonus: -1, access: 0, effort: 0}
  - {bonus: 1, access: 1, effort: 2}
  - {bonus: 2, access: 2, effort: 3}
  - {bonus: 4, access: 3, effort: 3}
