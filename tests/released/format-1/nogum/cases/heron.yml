name: {es: Garza, en: Heron}
recipe: 21
skills: [vigour, weapons]
signatures:
  - {discipline: weapons, name: {es: Pértigas, en: Poles}}
keys:
  - {discipline: weapons, levels: 2, adjustment: limited}
gear: [pole, oilskin, fog-lantern]
