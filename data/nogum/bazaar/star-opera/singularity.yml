name: {es: Singularidad (vórtice), en: Singularity (Vortex)}
group: powers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Atrapar a los enemigos en un vórtice, en: Trapping enemies in a vortex}
price: {points: 0, keys: 2}
notes:
  es: >-
    Tus enemigos quedan indefensos, todos juntos y en el aire, lo que puede zanjar la escena.
    Requiere un punto en Arcano (el Flujo).
  en: >-
    Your enemies are left defenceless, all bunched in mid-air, which can settle the scene. Requires
    a point in Arcane (the Flow).
