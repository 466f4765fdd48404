name: {es: Bomba redonda negra, en: Round Black Bomb}
group: joke-shop
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: max-1
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Sirve una vez. Conviene soltarla antes.
  en: It works once. Let go of it first.
