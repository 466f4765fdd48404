name: {es: Fuerza de sala, en: Room-strength}
group: artefacts
category: artefact
effects:
  - kind: level
    levels: 1
    count: 4
    for: {es: Las Disciplinas de Vigor, en: The Vigour Disciplines}
price: {points: 0, keys: 4}
notes:
  es: >-
    Tus cuatro Disciplinas de Vigor actúan a nivel 2 contra todo, lo bastante para plantar cara a
    cientos de rivales. Subir las ocho del Ámbito Físico sería Rejilla, y costaría {=grid 1} Llaves.
  en: >-
    All four of your Vigour Disciplines work at level 2 against anything, enough to face hundreds of
    foes together. Raising all eight in the Physical Sphere would be Grid, and cost {=grid 1} Keys.
