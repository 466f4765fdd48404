name: {es: Salto de depredador, en: Predator's Leap}
group: blood-powers
category: artefact
effects:
  - kind: permit
    for: {es: Saltos sobrehumanos, en: Superhuman leaps}
price: {points: 0, keys: 1}
notes:
  es: Cubres 10 m de un salto, y el aterrizaje no te hace daño.
  en: You cover 10 m in one bound, and the landing does not hurt you.
