name: {es: Ojo que atraviesa, en: Piercing eye}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Ver a través de las paredes, en: Seeing through walls}
price: {points: 0, keys: 1}
notes:
  es: Puedes mirar lo que hay al otro lado de una pared.
  en: You can look at what lies on the other side of a wall.
