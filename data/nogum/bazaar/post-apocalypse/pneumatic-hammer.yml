name: {es: Martillo neumático, en: Pneumatic Hammer}
group: scrap
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Ninguna armadura lo frena, pero pesa tanto que esquivas con −2.
  en: No armour stops it, but it weighs so much that you dodge at −2.
