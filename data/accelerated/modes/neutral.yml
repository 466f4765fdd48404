name: {es: Neutro, en: Neutral}
order: 2
reading: red
tn: 6
fumble: 1
critical: 10
blocks: 3
mood:
  es: El modo básico, imparcial. Solo cuenta el dado rojo.
  en: The basic, even-handed mode. Only the red die counts.
