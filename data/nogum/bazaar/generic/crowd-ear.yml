name: {es: Oído de multitud, en: Crowd-ear}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Leer mentes, en: Reading minds}
  - kind: level
    levels: 1
    for: {es: Abarcar toda una sala, en: Covering a whole room}
price: {points: 0, keys: 2}
notes:
  es: >-
    Lees la mente a nivel 2 de Rejilla: oyes al mismo tiempo lo que piensan todos los de una sala.
  en: You read minds at Grid level 2, hearing the thoughts of everyone in a room at the same time.
