name: {es: Fantasma del Flujo, en: Flow Ghost}
group: powers
category: artefact
effects:
  - kind: permit
    for: {es: Perdurar como guía, en: Lingering as a guide}
price: {points: 0, keys: 1}
notes:
  es: >-
    Podrás aconsejar al grupo incluso después de haber salido de la historia. Requiere un punto en
    Arcano (el Flujo).
  en: >-
    You can advise the group even after you have left the story. Requires a point in Arcane (the
    Flow).
