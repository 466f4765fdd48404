name: {es: Toque de descomposición, en: Touch of Decay}
group: blood-powers
category: weapon
attack:
  damage: 1
  dodge: full
  soak: none
effects:
  - kind: permit
    for: {es: Pudrir con el tacto, en: Rotting things by touch}
price: {points: 0, keys: 2}
notes:
  es: >-
    Lo que tocas se pudre: una cerradura o cualquier otro objeto se corroe y se parte en el acto.
  en: >-
    What you touch rots: a lock or any other object corrodes and falls apart on the spot.
