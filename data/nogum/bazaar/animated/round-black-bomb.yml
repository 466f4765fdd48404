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
  es: La víctima acaba tiznada y peinada hacia atrás. Solo sirve una vez.
  en: The victim ends up sooty-faced, with their hair swept back. It works only once.
