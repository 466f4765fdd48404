name: {es: Proyectil pesado, en: Heavy projectile}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: hard
  soak: max-1
price: {points: 3, keys: 0}
notes:
  es: >-
    Vale para jabalinas, ballestas y arcos largos. Alcanzan de lejos y cuesta ponerse a salvo de
    ellos.
  en: >-
    Use it for javelins, crossbows and longbows. They strike from afar and are hard to get away
    from.
