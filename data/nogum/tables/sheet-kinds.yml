title: {es: Las cuatro fichas, en: The four sheets}
columns:
  - {es: "Ficha", en: "Sheet"}
  - {es: "Para quién", en: "For whom"}
  - {es: "Qué apuntas", en: "What you record"}
rows:
  - cells:
      - {es: "Protagonista", en: "Protagonist"}
      - {es: "Los personajes de los jugadores", en: "The players’ characters"}
      - es: "Trasfondo, pirámide, Estilo, Rejilla, Llaves, barras y equipo con su precio (§7.2)"
        en: "Backstory, pyramid, Style, Grid, Keys, bars and priced equipment (§7.2)"
  - cells:
      - {es: "Completa", en: "Full"}
      - {es: "El antagonista principal", en: "The main antagonist"}
      - {es: "Lo mismo, pero lo hace el DJ (§7.3)", en: "The same, but the GM does it (§7.3)"}
  - cells:
      - {es: "Rápida", en: "Quick"}
      - {es: "Rivales y secundarios", en: "Rivals and minor characters"}
      - es: "Nombre, motivación, nivel de Rejilla, un Ámbito a {=+character.quick_sheet} y la vida que convenga (§7.4)"
        en: "Name, motive, Grid level, one Sphere at {=+character.quick_sheet} and health to suit (§7.4)"
  - cells:
      - {es: "Decorado", en: "Scenery"}
      - {es: "Figurantes y masillas", en: "Extras and mooks"}
      - {es: "Nada, ni siquiera el nivel (§7.5)", en: "Nothing, not even a level (§7.5)"}
