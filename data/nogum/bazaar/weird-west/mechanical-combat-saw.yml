name: {es: Sierra mecánica de combate, en: Mechanical Combat Saw}
group: inventions
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Sirve también para abrirse paso a través de una puerta.
  en: It will also saw its way through a door.
