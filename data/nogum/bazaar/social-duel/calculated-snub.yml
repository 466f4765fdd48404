name: {es: El desaire calculado, en: The Calculated Snub}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: reputation
price: {points: 0, keys: 0}
notes:
  es: >-
    Se absorbe con Jerarquía, y puedes repetirlo. En la mesa hay tarjeta para todos menos para uno.
  en: >-
    It is soaked with Hierarchy, and you may repeat it. There is a place card for every guest but
    one.
