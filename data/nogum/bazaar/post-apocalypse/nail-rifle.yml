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
  es: No hace ruido. El enemigo al que rematas con él queda clavado en la pared.
  en: It makes no noise. An enemy you finish off with it ends up nailed to the wall.
