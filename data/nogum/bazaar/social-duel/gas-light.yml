name: {es: Luz de gas (gaslighting), en: Gas Light (Gaslighting)}
group: arsenal
category: weapon
attack:
  damage: 1
  damage_note: {es: por turno, en: per turn}
  bar: mental
  dodge: none
  soak: will
effects:
  - kind: bonus
    amount: 1
    for:
      es: Repetir el daño cada turno sin tirar
      en: Repeating the damage each turn without a roll
price: {points: 1, keys: 1}
notes:
  es: >-
    Tiras una sola vez, y el daño se repite cada turno en la barra Mental. Se absorbe con Entereza.
  en: >-
    You roll only once, and the damage repeats on the Mental bar each turn. It is soaked with
    Fortitude.
