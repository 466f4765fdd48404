title:
  es: Los niveles de la Rejilla
  en: The levels of the Grid
columns:
  - {es: Nivel, en: Level}
  - {es: Alcance, en: Reach}
  - {es: Qué pasa a esa escala, en: What happens at that scale}
rows:
  - cells:
      - "1 · Individual"
      - {es: "Una persona (×{=reach 1})", en: "One person (×{=reach 1})"}
      - es: Una estocada, un puñetazo, camelarse a un portero. Como mucho, salís mal parados tú o quien tienes delante.
        en: A sword thrust, a punch, sweet-talking a doorman. At worst, you or the person facing you gets hurt.
  - cells:
      - {es: "2 · Táctico", en: "2 · Tactical"}
      - es: Una sala llena, un vagón, una planta (×{=reach 2})
        en: A full room, a carriage, one storey (×{=reach 2})
      - es: Una ametralladora, una granada, una bola de fuego, una arenga al consejo. Una sola persona se impone a cientos.
        en: A machine gun, a grenade, a fireball, an address that sways the board. One person prevails over hundreds.
  - cells:
      - {es: "3 · Operativo", en: "3 · Operational"}
      - es: Un edificio, un estadio, un barrio (×{=reach 3})
        en: A building, a stadium, a district (×{=reach 3})
      - es: Un misil, un tanque, un virus que paraliza una empresa, un escándalo local. Hay que rehacer el callejero, y la gente corriente cae de rebote.
        en: A missile, a tank, a virus that halts a firm, a local scandal. The street map needs redrawing, and ordinary people are caught in passing.
  - cells:
      - {es: "4 · Estratégico", en: "4 · Strategic"}
      - {es: "Una ciudad, una región (×{=reach 4})", en: "A city, a region (×{=reach 4})"}
      - es: Un monstruo gigante, un arma nuclear táctica, la quiebra de los bancos, una revolución. Es una catástrofe y movilizan a las tropas.
        en: A giant monster, a battlefield nuke, a run on the banks, a revolution. It is a disaster, and the troops are called out.
  - cells:
      - {es: "5 · Geopolítico", en: "5 · Geopolitical"}
      - {es: "Un país (×{=reach 5})", en: "A country (×{=reach 5})"}
      - es: Una peste, una guerra sin cuartel, una moneda hundida, un pueblo entero hechizado. Saldrá en los libros de historia y suele cerrar la campaña.
        en: A pestilence, all-out war, a ruined currency, a whole people enthralled. It makes the history books, and usually ends the campaign.
  - cells:
      - {es: "6 · Cósmico", en: "6 · Cosmic"}
      - {es: "Un planeta, una dimensión (×{=reach 6})", en: "A planet, a dimension (×{=reach 6})"}
      - es: Despierta un dios antiguo o algo se come un mundo. Pocas ambientaciones llegan hasta aquí (§3.7).
        en: An elder god wakes, or something eats a world. Few settings go this far (§3.7).
