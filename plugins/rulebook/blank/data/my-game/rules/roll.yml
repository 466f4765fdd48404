# The pages quote these figures: change one here, and they follow.
sides: 6
target: 4
