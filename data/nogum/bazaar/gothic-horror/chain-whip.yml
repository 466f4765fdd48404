name: {es: Látigo de cadenas, en: Chain Whip}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Además de golpear, sirve para agarrar al objetivo.
  en: Besides striking, it can be used to grab the target.
