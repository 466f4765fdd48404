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
  es: Una descarga atroz que deja paralizada a la víctima. Requiere un punto en Arcano (el Flujo).
  en: >-
    An agonising discharge that leaves the victim paralysed. Requires a point in Arcane (the Flow).
