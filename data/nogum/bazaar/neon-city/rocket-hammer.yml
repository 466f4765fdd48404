name: {es: Martillo cohete, en: Rocket Hammer}
group: melee
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Se ve venir de lejos, pero arrasa con lo que toca.
  en: You can see it coming, but it wrecks whatever it hits.
