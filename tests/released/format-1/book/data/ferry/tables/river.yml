title: {es: El río, en: The river}
die: 6
columns:
  - {es: Corriente, en: Current}
  - {es: Remos, en: Oars}
rows:
  - roll: 1-4
    cells: [{es: Mansa, en: Sluggish}, "{=+boat.oars.bonus}"]
  - roll: 5-6
    cells: [{es: Crecida, en: In spate}, "0"]
