name: {es: Lanzallamas de queroseno, en: Kerosene Flamethrower}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: partial
  soak: none
price: {points: 1, keys: 1}
notes:
  es: El combustible va en una mochila que pesa lo suyo.
  en: The fuel rides in a heavy pack on your back.
