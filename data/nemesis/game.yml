name: {es: NÉMESIS, en: NÉMESIS}
summary:
  es: Los dados del One Roll Engine para partidas de horror. Una sola tirada dice si lo logras, cómo de bien y en cuánto tiempo.
  en: The One Roll Engine's dice, for horror games. One roll says whether you manage it, how well and how fast.
credit:
  es: Adaptación no oficial de las reglas de dados de NÉMESIS (One Roll Engine). La fuente no indica autor ni licencia.
  en: An unofficial adaptation of the dice rules of NÉMESIS (One Roll Engine). The source states no author or licence.
contents:
  - title: {es: En la mesa, en: At the table}
    pages: [roller, quick-reference]
  - title: {es: Las reglas, en: The rules}
    pages: [rolls, special-dice, modifiers, time, contests, multiple-actions]
  - title: {es: Apéndices, en: Appendices}
    pages: [odds, rulings, glossary, credits]
handouts: [quick-reference]
tagline: {es: Una referencia no oficial, en: An unofficial reference}
notice:
  es: Adaptación no oficial, sin relación con sus autores. Recoge solo las mecánicas, con una redacción propia.
  en: An unofficial adaptation, not affiliated with its authors. It gives the mechanics only, in its own words.
