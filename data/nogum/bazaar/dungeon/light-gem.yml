name: {es: Gema de luz, en: Light Gem}
group: protection
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Cegar a los seres de la oscuridad, en: Blinding creatures of the dark}
price: {points: 0, keys: 1}
notes:
  es: Las criaturas de la oscuridad quedan ciegas ante su luz, que equivale a la diurna.
  en: Creatures of darkness go blind in its light, which counts as daylight.
