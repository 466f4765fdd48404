name: {es: Lanzamiento de sable, en: Sword Throw}
group: powers
category: weapon
attack:
  damage: 2
  dodge: full
  soak: none
effects:
  - kind: permit
    covers: [soak]
    for: {es: Arrojar el sable y recuperarlo, en: Throwing the sword and getting it back}
price: {points: 0, keys: 1}
notes:
  es: >-
    Atacas a distancia con tu sable sin perderlo. El arma, que es la que aporta la Abs: Nula, se
    compra aparte. Requiere un punto en Arcano (el Flujo).
  en: >-
    You attack at range with your sword and do not lose it. The weapon, which supplies the Soak:
    None, is bought separately. Requires a point in Arcane (the Flow).
