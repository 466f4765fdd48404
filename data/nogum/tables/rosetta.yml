title: {es: Piedra Rosetta, en: Rosetta Stone}
columns:
  - {es: Jugabas a, en: You used to play}
  - {es: Buscas, en: You want}
  - {es: Prueba con, en: Try}
rows:
  - cells:
      - {es: Simuladores narrativos, en: Narrative simulators}
      - es: Protagonistas capaces, que llevan la iniciativa y ganan a buen ritmo.
        en: Capable protagonists who take the lead and win at a brisk pace.
      - es: >-
          [](card:epic), con [](module:flashbacks) para tenerlo todo pensado.
        en: >-
          [](card:epic), with [](module:flashbacks) so that you have always thought ahead.
  - cells:
      - {es: Sistemas de movimientos, en: Moves-based systems}
      - {es: Que acertar también complique las cosas., en: Successes that complicate things too.}
      - es: >-
          [](card:black-comedy) y su [menú de costes](module:four-costs).
        en: >-
          [](card:black-comedy) and its [menu of costs](module:four-costs).
  - cells:
      - {es: Simuladores de la vieja escuela, en: Old-school simulators}
      - es: Detalle, crudeza y resultados que tienden a la media.
        en: Detail, grit and results that cluster round the average.
      - es: >-
          [](card:realist), vida Guerra ({=combat.zooms.war} puntos) y las etiquetas aplicadas a
          rajatabla.
        en: >-
          [](card:realist), War health ({=combat.zooms.war} points) and tags applied to the letter.
  - cells:
      - {es: Pulp de dados explosivos, en: Exploding-dice pulp}
      - es: Combates ágiles, vistosos y con táctica.
        en: Quick, showy fights with some tactics.
      - es: >-
          [](card:unleashed-pulp), [Estilo](term:style) contra los masillas y
          [](module:exploding-damage).
        en: >-
          [](card:unleashed-pulp), [Style](term:style) against mooks and
          [](module:exploding-damage).
  - cells:
      - {es: Pulpos antediluvianos, en: Antediluvian octopuses}
      - {es: No ser nadie ante el cosmos., en: To be nothing before the cosmos.}
      - es: >-
          [](card:anguish) y [](module:inverse-mystic-grid).
        en: >-
          [](card:anguish) and [](module:inverse-mystic-grid).
