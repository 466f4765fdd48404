title: {es: Cordura (terror), en: Sanity (horror)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - {es: Cierto sonido te saca de quicio., en: A certain sound sets you on edge.}
  - roll: 2
    cells:
      - es: Al acostarte, vuelves a vivirlo.
        en: At bedtime you live through it again.
  - roll: 3
    cells:
      - es: No das un paso sin tu pequeña superstición.
        en: You do nothing without your small superstition.
  - roll: 4
    cells:
      - es: Das cualquier rodeo con tal de no volver allí.
        en: You take any detour rather than go back there.
  - roll: 5
    cells:
      - es: Tienes una fobia nueva, sin motivo aparente.
        en: You have a new phobia, for no clear reason.
  - roll: 6
    cells:
      - {es: En casa te preguntan qué te pasa., en: At home they ask what is the matter with you.}
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
