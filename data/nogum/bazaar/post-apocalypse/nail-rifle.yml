name: {es: Rifle de clavos, en: Nail Rifle}
group: scrap
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: El disparo no se oye.
  en: The shot makes no sound.
