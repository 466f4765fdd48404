name: {es: Fantasma del Flujo, en: Flow Ghost}
group: powers
category: artefact
effects:
  - kind: permit
    for: {es: Perdurar como guía, en: Lingering as a guide}
price: {points: 0, keys: 1}
notes:
  es: >-
    Una forma de inmortalidad: aunque tu personaje abandone la historia, permanece en el relato para
    guiar a los demás. Requiere un punto en Arcano (el Flujo).
  en: >-
    A kind of immortality: even once your character is gone from the story, they linger in the
    telling to guide the others. Requires a point in Arcane (the Flow).
