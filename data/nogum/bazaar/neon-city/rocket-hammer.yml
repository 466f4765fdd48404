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
  es: El blanco suma +2 si lo esquiva; si opta por absorber, quita 1 como mucho.
  en: A target who dodges adds +2; one who chooses to soak takes off 1 at most.
