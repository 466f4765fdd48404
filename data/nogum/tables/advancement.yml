title: {es: Ritmos de progresión, en: Paces of advancement}
columns:
  - {es: Ritmo, en: Pace}
  - {es: Puntos, en: Points}
  - {es: Va bien para, en: Suits}
rows:
  - cells:
      - {es: Quietos, en: Still}
      - "{=advancement.paces.still}"
      - es: Partidas sueltas e historias en las que solo cambia el mundo
        en: Single games, and stories in which only the world changes
  - cells:
      - {es: Despacio, en: Slow}
      - {es: "{=+advancement.paces.slow} cada arco", en: "{=+advancement.paces.slow} each arc"}
      - es: Campañas con aire de novela, donde una mejora es un acontecimiento
        en: Campaigns paced like a novel, where an improvement is an event
  - cells:
      - {es: Deprisa, en: Fast}
      - es: "{=+advancement.paces.fast} cada sesión"
        en: "{=+advancement.paces.fast} each session"
      - es: Campañas por episodios, con progreso visible
        en: Episodic campaigns with visible progress
  - cells:
      - {es: Muy deprisa, en: Very fast}
      - es: "{=+advancement.paces.very_fast} cada sesión"
        en: "{=+advancement.paces.very_fast} each session"
      - es: El shōnen, cuyos héroes acaban dominándolo todo
        en: Shōnen, whose heroes end up masters of everything
  - cells:
      - {es: A saltos, en: In leaps}
      - es: "{=+advancement.paces.leaps} de golpe al cerrar un arco"
        en: "{=+advancement.paces.leaps} at once when an arc closes"
      - es: Las elipsis de años; casi siempre tendrás que subir también la Rejilla
        en: Time skips; you will nearly always have to raise the Grid too
