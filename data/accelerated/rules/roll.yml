# What every mode shares (2.1, 2.2). To the engine, a mode is a tone card.
default_card: neutral
sides: 10
anchor: {low: -2, high: 4}   # the limits of a bonus
difficulties: {easy: 2, standard: 0, hard: -2, heroic: -4}
