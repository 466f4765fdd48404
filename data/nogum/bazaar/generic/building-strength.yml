name: {es: Fuerza de edificio, en: Building-strength}
group: artefacts
category: artefact
effects:
  - kind: level
    levels: 2
    count: 4
    for: {es: Las Disciplinas de Vigor, en: The Vigour Disciplines}
price: {points: 0, keys: 16}
notes:
  es: >-
    Tus cuatro Disciplinas de Vigor actúan a nivel 3 contra todo, lo bastante para derribar un
    edificio. Subir el Ámbito Físico entero sería Rejilla, y costaría {=grid 2} Llaves.
  en: >-
    All four of your Vigour Disciplines work at level 3 against anything, enough to topple a
    building. Raising the entire Physical Sphere would be Grid, and cost {=grid 2} Keys.
