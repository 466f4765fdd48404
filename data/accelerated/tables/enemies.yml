title: {es: Tres clases de enemigo, en: Three kinds of enemy}
columns:
  - {es: Clase, en: Kind}
  - {es: Para quién, en: Used for}
  - {es: Qué apuntas, en: What to note}
rows:
  - cells:
      - {es: Decorado, en: Scenery}
      - {es: El relleno, en: Extras}
      - es: Nada. No tira ni hiere, y cae con Estilo (§2.8).
        en: Nothing. It never rolls or wounds, and falls to Style (§2.8).
  - cells:
      - {es: Ficha rápida, en: Quick sheet}
      - {es: Quien pueda herir, en: Anyone who can do harm}
      - es: >-
          Un nivel de Rejilla, una habilidad a {=+character.quick_sheet} y sus casillas,
          {=enemies.boxes} por defecto. Lo demás lo tira con {=+enemies.others}.
        en: >-
          A Grid level, one skill at {=+character.quick_sheet} and its boxes, {=enemies.boxes} by
          default. It rolls everything else at {=+enemies.others}.
  - cells:
      - {es: Ficha completa, en: Full sheet}
      - {es: El villano, en: The villain}
      - {es: Lo mismo que para un personaje jugador., en: The same as for a player character.}
