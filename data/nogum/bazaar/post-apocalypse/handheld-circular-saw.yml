name: {es: Sierra circular de mano, en: Handheld Circular Saw}
group: scrap
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: max-1
effects:
  - kind: bonus
    amount: 1
    for: {es: Intimidar, en: Intimidating}
price: {points: 2, keys: 0}
notes:
  es: Da +1 a las tiradas sociales en las que ayude meter miedo. No hay forma de usarla en silencio.
  en: It gives +1 to social rolls where fear helps. There is no using it quietly.
