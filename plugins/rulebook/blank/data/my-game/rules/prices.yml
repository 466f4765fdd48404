# After changing a rate, run `rulebook check --fix` to reprice the supplies.
per_bonus: 4
pocket: 2
