# Scale (2.4).
top_level: 6
factor: 100               # in a realistic world, each level multiplies reach by this
