title: {es: Los tres zooms, en: The three zooms}
columns:
  - Zoom
  - {es: Aguantas, en: You can take}
  - {es: Un punto de daño tacha, en: One damage marks}
  - {es: Va bien para, en: Suits}
rows:
  - cells:
      - {es: 1 · Letal, en: 1 · Lethal}
      - "{=combat.zooms.lethal}"
      - {es: Un bloque, en: A block}
      - es: "Realismo y crudeza: cualquier golpe deja huella"
        en: "Realism and grit: any blow leaves a mark"
  - cells:
      - {es: 2 · Táctico, en: 2 · Tactical}
      - "{=combat.zooms.tactical}"
      - {es: Una casilla, en: A box}
      - es: "Épica, pulp y aventura: puedes equivocarte y rectificar"
        en: "Epic, pulp and adventure: you can slip up and recover"
  - cells:
      - {es: 3 · Guerra, en: 3 · War}
      - "{=combat.zooms.war}"
      - {es: Un punto, en: A point}
      - es: Asedios, ejércitos, grandes jefes o una humanidad que se erosiona durante meses
        en: Sieges, armies, great bosses, or a humanity worn away over months
