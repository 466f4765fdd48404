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
  es: También sirve contra objetos, cerraduras incluidas, que quedan inservibles al momento.
  en: It also works on objects, locks included, which are ruined at once.
