# The figures of the optional modules (9.1) and of the recipes' own rules (9.4).
clock: {short: 4, medium: 6, long: 8, success: 1, critical: 2, failure: 1}
forbidden_lore: {damage: 1, critical: 2}
runes: {minor: 1, major: 2}       # Physical boxes that a rune costs
sleeve_damage: 1
clones: 6
environment: {first: 1, second: 2, reaper: 2}
bonds: {least: 2, most: 3}
fatigue: {rounds: 3, penalty: -1}
corruption_damage: 1              # recipe 2
horror_damage: 2                  # recipe 12
