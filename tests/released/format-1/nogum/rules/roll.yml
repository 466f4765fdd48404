# What every tone card shares (1.3, 2.5).
sides: 10
anchor: {low: -2, high: 4}
difficulties: {easy: 2, standard: 0, hard: -2, heroic: -4}
default_card: first-gear
