name: {es: Tubo de plomo, en: Lead Pipe}
group: scrap
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Un trozo de cañería que hace de porra.
  en: A length of plumbing that serves as a club.
