name: {es: Hoja larga, en: Long blade}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Vale para espadas, machetes y hachas de una mano.
  en: Use it for swords, machetes and one-handed axes.
