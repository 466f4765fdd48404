name: {es: Farol de niebla, en: Fog lantern}
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Ver en la niebla, en: Seeing through fog}
price: {points: 2, keys: 0}
exception:
  derived: {points: 0, keys: 1}
  reason: {es: Solo sirve en el río., en: It works only on the river.}
