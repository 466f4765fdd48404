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
    Un vórtice arrastra a todos tus enemigos al mismo sitio, donde quedan suspendidos sin poder
    defenderse; basta para zanjar una escena. Requiere un punto en Arcano (el Flujo).
  en: >-
    A vortex drags all your enemies to the same spot, where they hang defenceless in the air; it is
    enough to settle a scene. Requires a point in Arcane (the Flow).
