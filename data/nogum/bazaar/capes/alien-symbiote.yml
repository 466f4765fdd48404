name: {es: Simbionte alienígena, en: Alien Symbiote}
group: cosmic
category: artefact
effects:
  - kind: permit
    for: {es: "Un poder físico, como mínimo", en: At least one physical power}
price: {points: 0, keys: 1}
price_note: {es: como mínimo, en: at least}
notes:
  es: >-
    Elige qué poderes físicos te da y paga cada uno. Su corrupción te causa daño mental continuo,
    que los hace Limitados si la mesa lo aplica de verdad.
  en: >-
    Choose which physical powers it gives you, and pay for each. Its corruption deals you ongoing
    mental damage, which can make them Limited if the table enforces it.
