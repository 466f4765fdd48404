seats: 4
oars: {bonus: 2}
