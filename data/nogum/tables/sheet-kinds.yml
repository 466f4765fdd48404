title: {es: Las cuatro fichas, en: The four sheets}
columns:
  - {es: Ficha, en: Sheet}
  - {es: Para quién, en: For whom}
  - {es: Qué se anota, en: What you write down}
rows:
  - cells:
      - {es: Protagonista, en: Protagonist}
      - {es: Cada personaje jugador, en: Each player character}
      - es: "Todo: pirámide, Estilo, Rejilla, Llaves, barras, equipo con su precio, pasado y traumas"
        en: "Everything: pyramid, Style, Grid, Keys, bars, priced equipment, past and traumas"
  - cells:
      - {es: Completa, en: Full}
      - {es: El némesis, en: The nemesis}
      - {es: "Lo mismo, pero la escribe el DJ", en: "The same, but the GM writes it"}
  - cells:
      - {es: Rápida, en: Quick}
      - es: Rivales, contactos, lugartenientes, el monstruo de hoy
        en: Rivals, contacts, lieutenants, tonight’s monster
      - es: Un nombre, un motivo, un nivel de Rejilla, un Ámbito a {=+character.quick_sheet} y la vida que convenga
        en: A name, a motive, a Grid level, one Sphere at {=+character.quick_sheet} and as much health as suits
  - cells:
      - {es: Decorado, en: Scenery}
      - es: "Masillas y figurantes: tienen función, no nombre"
        en: "Mooks and extras: they have a job, not a name"
      - {es: "Nada, ni el nivel", en: "Nothing, not even a level"}
