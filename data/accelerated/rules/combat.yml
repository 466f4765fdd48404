# The skills that a fight calls for (2.5, 2.6).
initiative: dexterity     # the best bonus in this column
defences: {dodge: acrobatics, soak: fortitude}
# Damage (2.6).
reaper_damage: 2          # at its own level; also the most that a weapon may deal
critical_damage: 1
fumble_damage: 1
dodge_modifiers: {easy: 2, hard: -2}
partial_dodge_damage: 1
partial_reduction: 1
# The penalty once each block of health is full (2.7).
wounds: {first: -1, second: -3}
