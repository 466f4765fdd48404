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
    Gasta una tarta para cegar y humillar a alguien. Si la humillación se anota, es en la barra
    Mental.
  en: >-
    Spend a pie to blind and humiliate someone. Any humiliation that is marked goes on the Mental
    bar.
