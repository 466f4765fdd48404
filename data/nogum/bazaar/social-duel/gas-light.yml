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
    Va minando la cordura de la víctima: el daño se repite cada turno en su barra Mental sin que
    vuelvas a tirar.
  en: >-
    It eats away at the victim's sanity: the damage hits their Mental bar again each turn, with no
    further roll from you.
