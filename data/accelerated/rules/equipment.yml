# Equipment (2.9).
slots: 3
armour: {light: 1, heavy: 2}   # added to the soak roll
