name: {es: Rayo del Flujo, en: Flow Lightning}
group: powers
category: weapon
attack:
  damage: 2
  dodge: none
  soak: none
effects:
  - kind: permit
    for: {es: Herir sin arma, en: Dealing damage with no weapon}
price: {points: 0, keys: 3}
notes:
  es: Además de herir, paraliza. Requiere un punto en Arcano (el Flujo).
  en: It paralyses as well as wounding. Requires a point in Arcane (the Flow).
