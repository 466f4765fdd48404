name: {es: La mirada (dominación), en: The Gaze (Dominate)}
group: blood-powers
category: weapon
attack:
  damage: 2
  bar: mental
  dodge: none
  soak: mind
effects:
  - kind: permit
    for: {es: Dominar una mente ajena, en: Controlling another's mind}
price: {points: 0, keys: 2}
notes:
  es: >-
    Se absorbe con Entereza. Basta 1 de daño para que el blanco tenga que cumplir una orden simple.
  en: It is soaked with Fortitude. Even 1 damage binds the target to carry out a simple order.
