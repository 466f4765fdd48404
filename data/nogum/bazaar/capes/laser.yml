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
  es: Puedes atacar, sin arma, a cualquier blanco que veas. Si es de nivel 1, no esquiva.
  en: You can attack any target you see, with no weapon. One at level 1 gets no dodge.
