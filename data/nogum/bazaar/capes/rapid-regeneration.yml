name: {es: Regeneración rápida, en: Rapid Regeneration}
group: superpowers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Curarte cada turno, en: Healing every turn}
price: {points: 0, keys: 2}
notes:
  es: Cada turno recuperas 1 casilla sin tener que hacer nada.
  en: Each turn you recover 1 box without having to do anything.
