title: {es: Ritmos de progresión, en: Paces of advancement}
columns:
  - {es: Ritmo, en: Pace}
  - {es: Puntos, en: Points}
  - {es: Va bien para, en: Suits}
rows:
  - cells:
      - {es: Quietos, en: Still}
      - "{=advancement.paces.still}"
      - {es: Partidas sueltas y campañas con fichas fijas, en: "One-offs, and campaigns with fixed sheets"}
  - cells:
      - {es: Despacio, en: Slow}
      - {es: "{=+advancement.paces.slow} cada arco", en: "{=+advancement.paces.slow} each arc"}
      - {es: Campañas largas con cambios graduales, en: Long campaigns of gradual change}
  - cells:
      - {es: Deprisa, en: Fast}
      - {es: "{=+advancement.paces.fast} cada sesión", en: "{=+advancement.paces.fast} each session"}
      - {es: Notar un avance constante, en: Steady growth that you can feel}
  - cells:
      - {es: Muy deprisa, en: Very fast}
      - {es: "{=+advancement.paces.very_fast} cada sesión", en: "{=+advancement.paces.very_fast} each session"}
      - {es: Ganar versatilidad en pocas sesiones, en: Becoming versatile in a few sessions}
  - cells:
      - {es: A saltos, en: In leaps}
      - es: "{=+advancement.paces.leaps} de golpe al cerrar un arco"
        en: "{=+advancement.paces.leaps} at once when an arc closes"
      - es: Historias en las que pasa mucho tiempo entre arcos. Casi siempre pide subir también la Rejilla
        en: Stories with long gaps between arcs. It nearly always needs a Grid rise too
