name: {es: Tarta en la cara, en: Pie in the Face}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 0
  dodge: full
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Ciega y humilla, pero solo hiere el orgullo; si la humillación se anota, va a la barra Mental.
    Cada tarta sirve una vez.
  en: >-
    It blinds and humiliates, but wounds only pride; if the humiliation is recorded, it goes on the
    Mental bar. Each pie works once.
