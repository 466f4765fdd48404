# The rates of the tally (5.4). Change one, and every price in the book is checked against it.
ladder: square            # n levels cost n²; `flat` is the optional 3n−2
top_level: 6              # the level that "any" Reaper reaches
max_damage: 2             # also the damage that a Reaper counts as
dodge:
  full: {}
  easy: {}
  partial: {points: 1}
  hard: {points: 2}
  none: {keys: 1}
soak_cap: {points: 1}     # Soak: Max N, when N is below the damage
soak_none: {keys: 1}
reaper_adjustment: limited
bonus: {points: 1}        # for each +1
permit: {keys: 1}
grid_keys: 5              # a whole Sphere, for each rung of the ladder
companion: {points: 1}    # the least that a companion costs
adjustments: {limited: 1/2, complete: 1, enhanced: 2, unleashed: 3}
