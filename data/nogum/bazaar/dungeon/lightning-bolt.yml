name: {es: Rayo relámpago, en: Lightning Bolt}
group: magic
category: weapon
spell: true
access: 2
attack:
  damage: 2
  dodge: none
  dodge_note: {es: contra metal, en: against metal}
  soak: none
  soak_note: {es: contra metal, en: against metal}
effects:
  - kind: permit
    for: {es: Lanzar el hechizo, en: Casting the spell}
price: {points: 0, keys: 3}
notes:
  es: >-
    Un blanco con armadura de metal no puede esquivarlo ni absorberlo. Quien no lleve metal se
    defiende con Esq: Total.
  en: >-
    A target wearing metal armour can neither dodge nor soak it. Anyone with no metal on defends
    with Dodge: Full.
