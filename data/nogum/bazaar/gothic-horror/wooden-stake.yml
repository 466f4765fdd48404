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
    Acordad si en vuestro mundo una estaca mata al vampiro o solo lo paraliza. Para lograrlo hay que
    atacar al corazón, con −1.
  en: >-
    Agree whether a stake kills a vampire in your world or only paralyses it. Either takes an attack
    on the heart, at −1.
