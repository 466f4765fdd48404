# What Keys buy (2.4).
ladder: square            # n levels cost n²
limited: 1/2              # the share of its price that a Limited Key pays, rounded up
permit: 1                 # also a spell
grid: 5                   # a whole Sphere, for each rung of the ladder
