name: {es: Estaca de madera, en: Wooden Stake}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: hard
  soak: full
effects:
  - kind: level
    levels: 1
    adjustment: limited
    for: {es: Atravesar el corazón de un vampiro, en: Piercing a vampire's heart}
price: {points: 2, keys: 1}
notes:
  es: >-
    Acertar en el corazón exige apuntar, con un −1 al ataque. Si lo logras, paralizas al vampiro o
    lo matas: depende del universo en que juguéis.
  en: >-
    Hitting the heart takes an aimed attack at −1. Succeed and you paralyse the vampire or kill it,
    whichever your universe dictates.
