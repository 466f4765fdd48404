name: {es: Honda, en: Sling}
group: ranged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Lanza piedras, de modo que nunca te quedas sin munición.
  en: It throws stones, so you never run out of ammunition.
