# Health (2.7). Each mode says how many blocks there are.
block: 3                  # boxes to a block
