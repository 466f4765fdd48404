name: {es: Salto del Flujo, en: Flow Leap}
group: powers
category: artefact
effects:
  - kind: permit
    for: {es: Saltar 20 m de altura, en: Jumping 20 m straight up}
price: {points: 0, keys: 1}
notes:
  es: Te elevas 20 m de un solo salto. Requiere un punto en Arcano (el Flujo).
  en: You rise 20 m in a single jump. Requires a point in Arcane (the Flow).
