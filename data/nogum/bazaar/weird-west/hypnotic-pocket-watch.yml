name: {es: Reloj de bolsillo hipnótico, en: Hypnotic Pocket Watch}
group: occultism
category: weapon
access: 1
attack:
  damage: 1
  bar: mental
  dodge: none
  soak: will
price: {points: 0, keys: 1}
notes:
  es: Aturde, y se absorbe con Entereza.
  en: It stuns, and is soaked with Fortitude.
