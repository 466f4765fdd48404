name: {es: Granada de fósforo, en: Phosphorus Grenade}
group: weapons
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Sirve una vez. Su fuego no se apaga mojándolo ni ahogándolo.
  en: It works once. Its fire can be neither doused nor smothered.
