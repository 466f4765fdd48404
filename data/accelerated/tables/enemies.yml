title: {es: Tres clases de enemigo, en: Three kinds of enemy}
columns:
  - {es: Si…, en: If they…}
  - {es: Es, en: They get}
  - {es: Apunta, en: Write down}
rows:
  - cells:
      - {es: Solo hace bulto, en: Only fill the scene}
      - {es: Decorado, en: To be scenery}
      - es: Nada. No tira ni hiere, y cae con Estilo (§2.8).
        en: Nothing. They never roll or wound, and fall to Style (§2.8).
  - cells:
      - {es: Puede herir a alguien, en: Can hurt someone}
      - {es: Una ficha rápida, en: A quick sheet}
      - es: Un nivel de Rejilla, una habilidad con {=+character.quick_sheet} y {=enemies.boxes} casillas. Lo demás lo tira con {=+enemies.others}.
        en: A Grid level, one skill at {=+character.quick_sheet} and {=enemies.boxes} boxes. They roll anything else at {=+enemies.others}.
  - cells:
      - {es: Es el villano, en: Are the villain}
      - {es: Una ficha completa, en: A full sheet}
      - {es: Lo mismo que un jugador., en: All that a player would.}
