title: {es: Los niveles de la Rejilla, en: The levels of the Grid}
columns:
  - {es: Nivel, en: Level}
  - {es: Afecta a, en: Affects}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - "1"
      - {es: Una persona, en: One person}
      - es: "Un cartero o una astronauta: cualquier ser humano real, sepa lo que sepa."
        en: "A postman or an astronaut: any real human, whatever their training."
  - cells:
      - "2"
      - {es: Una sala; cientos de personas, en: A room; hundreds of people}
      - es: >-
          Una sirena que embelesa a todo un teatro. Son seres excepcionales, si la ambientación los
          admite, y un luchador corriente no puede con ellos.
        en: >-
          A siren who entrances a whole theatre. Such beings are exceptional, exist only if the
          setting allows, and are beyond any ordinary fighter.
  - cells:
      - "3"
      - {es: Un edificio; un barrio, en: A building; a neighbourhood}
      - es: Un druida que cubre de bosque un barrio en una noche.
        en: A druid who covers a neighbourhood in forest overnight.
  - cells:
      - "4"
      - {es: Una gran ciudad, en: A large city}
      - es: Un hada que duerme a toda la capital.
        en: A fairy who sends the whole capital to sleep.
  - cells:
      - "5"
      - {es: Un país, en: A country}
      - es: Un espíritu que deja un reino sin verano. Guárdalo para el final de una campaña.
        en: A spirit that robs a kingdom of its summer. Save this for the end of a campaign.
  - cells:
      - "6"
      - {es: Un planeta; el cosmos, en: A planet; the cosmos}
      - es: >-
          Una diosa que detiene el giro del mundo. Falta en casi todas las ambientaciones y rara vez
          se juega; se le hace frente con Llaves.
        en: >-
          A goddess who stops the world turning. Most settings have no such level, and it is rarely
          played; you tackle it with Keys.
