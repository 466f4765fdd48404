name: {es: El yunque oportuno, en: The Timely Anvil}
group: joke-shop
category: weapon
access: 0
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: El blanco no tira defensa. La única condición es que la escena pida el chiste.
  en: The target makes no defence roll. The one condition is that the scene calls for the gag.
