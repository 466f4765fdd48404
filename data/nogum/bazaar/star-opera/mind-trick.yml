name: {es: Truco mental, en: Mind Trick}
group: powers
category: weapon
attack:
  damage: 2
  bar: social
  dodge: none
  soak: mind
effects:
  - kind: permit
    adjustment: limited
    for: {es: Dominar la mente de una masilla, en: Controlling a mook's mind}
price: {points: 0, keys: 2}
notes:
  es: >-
    Se absorbe con Entereza, y solo las masillas son vulnerables. Requiere un punto en Arcano (el
    Flujo).
  en: >-
    It is soaked with Fortitude, and only mooks are open to it. Requires a point in Arcane (the
    Flow).
