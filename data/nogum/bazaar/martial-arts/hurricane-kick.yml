name: {es: Patada huracán, en: Hurricane Kick}
group: techniques
category: weapon
attack:
  damage: 1
  dodge: partial
  soak: full
price: {points: 1, keys: 0}
notes:
  es: Un ataque de área que alcanza a cada enemigo que tengas al lado.
  en: An area attack that catches each enemy standing next to you.
