# After changing a rate, run `rulebook check --fix` to reprice the gear.
per_bonus: 4
pocket: 2
