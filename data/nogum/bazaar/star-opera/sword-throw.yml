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
    Arrojas el sable y regresa a tu mano; al ser algo material, admite una esquiva completa. Que no
    se pueda absorber es cosa del sable, que se compra aparte. Requiere un punto en Arcano (el
    Flujo).
  en: >-
    You hurl your sword and it returns to your hand; being solid, it allows a full dodge. Its Soak:
    None comes from the sword, which is bought separately. Requires a point in Arcane (the Flow).
