name: {es: NOGUM Acelerado, en: NOGUM Accelerated}
summary:
  es: Un juego entero en pocas páginas, con cuatro modos y una sola tirada. Para empezar hoy.
  en: A whole game in a few pages, with four modes and a single roll. For starting today.
credit: {es: "NOGUM, de Daniel Martín · CC BY-SA 4.0", en: "NOGUM, de Daniel Martín · CC BY-SA 4.0"}
contents:
  - title: {es: El juego, en: The game}
    pages: [start-up, mission, rules, gm, beyond]
  - title: {es: En la mesa, en: At the table}
    pages: [tone-finder, characters, builder, blank-sheet, equipment, quick-reference, roller,
      combat]
  - title: {es: Consulta, en: Reference}
    pages: [glossary, errata, credits]
handouts: [quick-reference, blank-sheet]
