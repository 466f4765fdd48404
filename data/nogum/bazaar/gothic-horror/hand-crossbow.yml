name: {es: Ballesta de mano, en: Hand Crossbow}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Dispara sin hacer ruido.
  en: It shoots without a sound.
