title: {es: Los niveles de la Rejilla, en: The levels of the Grid}
columns:
  - {es: Nivel, en: Level}
  - {es: Afecta a, en: Affects}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - "1"
      - {es: Una persona, en: One person}
      - es: Toda la gente real, incluidos campeones y sabios.
        en: Every real person, champions and scholars included.
  - cells:
      - "2"
      - {es: Una sala o cientos de personas, en: "A room, or hundreds of people"}
      - es: Un héroe de leyenda, un supersoldado o un vampiro, si el mundo los admite. La tropa corriente no puede con ellos.
        en: A hero of legend, a super-soldier or a vampire, if the world has them. Ordinary troops cannot touch them.
  - cells:
      - "3"
      - {es: Un edificio o un barrio, en: A building or a neighbourhood}
      - {es: El gigante que echa abajo una fortaleza., en: The giant who kicks down a fortress.}
  - cells:
      - "4"
      - {es: Una gran ciudad, en: A large city}
      - es: La hechicera que duerme a toda una capital.
        en: The sorceress who puts a whole capital to sleep.
  - cells:
      - "5"
      - {es: Un país, en: A country}
      - es: Hundir una cordillera. Guárdalo para cerrar la campaña.
        en: Sinking a mountain range. Save it for the close of a campaign.
  - cells:
      - "6"
      - {es: Un planeta o más, en: A planet or more}
      - es: "Un devorador de mundos. Rara vez existe y casi nunca se juega: se llega a él con Llaves."
        en: "An eater of worlds. Seldom there and hardly ever played: you reach it with Keys."
