# The tangible reading of the Grid (3.2).
factor: 100               # each level multiplies reach by this
