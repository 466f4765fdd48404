name: {es: Mazo gigante de madera, en: Giant Wooden Mallet}
group: joke-shop
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Cada golpe hace brotar un chichón al momento.
  en: Every blow raises a lump straight away.
