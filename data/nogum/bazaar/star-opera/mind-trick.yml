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
    Doblega la mente de las masillas, y de nadie más. Apartarse no sirve: el blanco se defiende con
    su habilidad mental o su barra Mental. Requiere un punto en Arcano (el Flujo).
  en: >-
    It bends the minds of mooks, and nobody else's. Stepping aside is no use: the target defends
    with their mental skill or Mental bar. Requires a point in Arcane (the Flow).
