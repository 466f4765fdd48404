name: {es: Empujón del Flujo, en: Flow Push}
group: powers
category: weapon
attack:
  damage: 1
  dodge: hard
  soak: none
effects:
  - kind: permit
    for: {es: Empujar a distancia, en: Pushing from a distance}
price: {points: 2, keys: 2}
notes:
  es: >-
    El blanco acaba en el suelo y más lejos de ti, sin que lo toques. Con una pared detrás, sufre 2
    de daño en vez de 1. Requiere un punto en Arcano (el Flujo).
  en: >-
    The target ends up prone and further from you, untouched. With a wall behind them, they take 2
    damage instead of 1. Requires a point in Arcane (the Flow).
