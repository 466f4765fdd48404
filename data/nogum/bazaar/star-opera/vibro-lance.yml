name: {es: Lanza vibratoria, en: Vibro-Lance}
group: energy-weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Sirve para parar un sable de energía.
  en: It can parry an energy sword.
