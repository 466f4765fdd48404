name: {es: El silencio calculado, en: The Calculated Silence}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: none
  soak: reputation
price: {points: 0, keys: 1}
notes:
  es: Solo cabe absorberlo, con Jerarquía. De pronto se oye el reloj del pasillo.
  en: It can only be soaked, with Hierarchy. Suddenly everyone can hear the clock in the hall.
