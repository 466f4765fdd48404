name: {es: Pistola de clavos a presión, en: Pneumatic Nail Gun}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Dispara clavos sin hacer ruido.
  en: It fires nails without a sound.
