grades: {F: -2, E: -1, D: 0, C: 1, B: 2, A: 3, S: 4, SS: 5, SSS: 6, X: 7, XX: 8, XXX: 9}
die: {sides: 6, minus: 1, plus: 4-5, nova: 6}
trained: C                # below this talent, a die's first roll can show a Minus
minimum: 1                # unless the GM names another, or the roll is opposed
backlash: {partial: -1, success: -2}
extra_action: 1           # dice that each extra action takes from every action of the turn
exhausted: 1              # successes lost with no Energy
