title: {es: Piedra Rosetta, en: Rosetta Stone}
columns:
  - {es: Familia de sistemas, en: Family of systems}
  - {es: Su atractivo, en: Its appeal}
  - {es: Ajustes en NOGUM, en: NOGUM set-up}
rows:
  - cells:
      - {es: Pulp de dados explosivos, en: Exploding-dice pulp}
      - es: >-
          Acción ágil con decisiones tácticas
        en: >-
          Brisk action with tactical choices
      - es: >-
          [](card:unleashed-pulp), [](module:exploding-damage) y [Estilo](term:style) contra los
          masillas
        en: >-
          [](card:unleashed-pulp), [](module:exploding-damage) and [Style](term:style) against mooks
  - cells:
      - {es: Simuladores narrativos, en: Narrative simulators}
      - es: >-
          Héroes capaces que llevan la iniciativa y avanzan deprisa
        en: >-
          Capable heroes who take the lead and get results quickly
      - es: >-
          [](card:epic) y [](module:flashbacks)
        en: >-
          [](card:epic) and [](module:flashbacks)
  - cells:
      - {es: Simuladores de la vieja escuela, en: Old-school simulators}
      - es: >-
          Realismo duro, mucho detalle y resultados en campana
        en: >-
          Harsh realism, fine detail and results on a bell curve
      - es: >-
          [](card:realist), zoom Guerra ({=combat.zooms.war} puntos) y las etiquetas del equipo
          aplicadas a rajatabla
        en: >-
          [](card:realist), the War zoom ({=combat.zooms.war} points) and gear tags applied to the
          letter
  - cells:
      - {es: Sistemas de movimientos, en: Moves-based systems}
      - es: >-
          Éxitos que traen complicaciones
        en: >-
          Successes that bring complications
      - es: >-
          [](card:black-comedy), con sus [cuatro costes](module:four-costs)
        en: >-
          [](card:black-comedy), with its [four costs](module:four-costs)
  - cells:
      - {es: Pulpos antediluvianos, en: Antediluvian octopuses}
      - es: >-
          Humanos indefensos ante un horror cósmico
        en: >-
          Humans helpless before a cosmic horror
      - es: >-
          [](card:anguish) y [](module:inverse-mystic-grid)
        en: >-
          [](card:anguish) and [](module:inverse-mystic-grid)
