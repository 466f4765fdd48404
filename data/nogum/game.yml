name: {es: NOGUM, en: NOGUM}
summary:
  es: El juego completo. Dos d10, siete maneras de leerlos y una sola cuenta para poner precio a todo.
  en: The complete game. Two d10s, seven ways to read them and one tally that prices everything.
credit:
  es: NOGUM, de Daniel Martín · CC BY-SA 4.0
  en: NOGUM, de Daniel Martín · CC BY-SA 4.0
contents:
  - title: {es: Tu primera partida, en: Your first session}
    pages: [play-tonight, adventure, worked-fight, running-a-fight]
  - title: {es: Las reglas, en: The rules}
    pages: [introduction, table, tone, anchor, grid, key, tally, danger, sheets, mixing-desk]
  - title: {es: Herramientas, en: Toolbox}
    pages: [toolbox, rules-chest, problem-tables, skills, bazaar-guide, bazaar, recipes, cases,
      foes, tone-finder, card-designer, workshop]
  - title: {es: En la mesa, en: At the table}
    pages: [campaign, roller, combat, cast, builder, cards, quick-reference, blank-sheet, pricing]
  - title: {es: Consulta, en: Reference}
    pages: [faq, glossary, engine-room, full-tables, errata, credits]
handouts: [play-tonight, quick-reference, blank-sheet]
