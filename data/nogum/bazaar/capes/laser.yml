name: {es: Visión láser / calorífica, en: Laser / Heat Vision}
group: superpowers
category: weapon
attack:
  damage: 2
  dodge: none
  soak: max-1
effects:
  - kind: permit
    for: {es: Disparar sin arma, en: Shooting without a weapon}
price: {points: 1, keys: 2}
notes:
  es: >-
    Sin necesidad de arma, haces estallar lo que miras, tan lejos como llegue tu vista. Un blanco de
    nivel 1 no puede esquivarlo.
  en: >-
    With no weapon needed, you blast whatever you look at, as far as you can see. A level 1 target
    cannot dodge it.
