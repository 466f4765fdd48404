title: {es: Los tres zooms, en: The three zooms}
columns:
  - "Zoom"
  - {es: "Aguantas", en: "You can take"}
  - {es: "Un punto de daño tacha", en: "One damage marks"}
  - {es: "Va bien para", en: "Suits"}
rows:
  - cells:
      - {es: "1 · Letal", en: "1 · Lethal"}
      - "{=combat.zooms.lethal}"
      - {es: "Un bloque", en: "A block"}
      - es: "Historias crudas o realistas, en las que la primera herida ya deja secuela"
        en: "Gritty or realistic stories, where the first wound leaves a consequence"
  - cells:
      - {es: "2 · Táctico", en: "2 · Tactical"}
      - "{=combat.zooms.tactical}"
      - {es: "Una casilla", en: "A box"}
      - es: "Aventura, pulp y épica: peleas más largas, con margen para equivocarse"
        en: "Adventure, pulp and epic: longer fights, with room for mistakes"
  - cells:
      - {es: "3 · Guerra", en: "3 · War"}
      - "{=combat.zooms.war}"
      - {es: "Un punto", en: "A point"}
      - es: "Rivales colosales, o un desgaste que hay que administrar durante muchas sesiones"
        en: "Colossal foes, or attrition that you must manage over many sessions"
