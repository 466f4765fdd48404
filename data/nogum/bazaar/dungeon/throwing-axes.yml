name: {es: Hachas arrojadizas, en: Throwing Axes}
group: ranged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Solo llegan a blancos cercanos.
  en: They reach nearby targets only.
