name: {es: Nova, en: Nova}
summary:
  es: Doce Grados, de la F a la XXX, y un puñado de d6 en los que cada seis se vuelve a tirar.
  en: Twelve Grades, from F to XXX, and a handful of d6s on which every six is rolled again.
credit:
  es: Adaptación no oficial del sistema de Grados y Dados Nova · El original no indica autoría ni licencia
  en: An unofficial adaptation of the Grades and Nova dice system · The original states no author or licence
contents:
  - title: {es: En la mesa, en: At the table}
    pages: [roller, quick-reference]
  - title: {es: Las reglas, en: The rules}
    pages: [rolling, turns, attributes, talents, harm, creation]
  - title: {es: Personajes, en: Characters}
    pages: [builder, cases]
  - title: {es: Para consultar, en: Reference}
    pages: [odds, glossary, errata, credits]
handouts: [quick-reference]
tagline: {es: Una referencia no oficial, en: An unofficial reference}
notice:
  es: Adaptación no oficial, sin relación con sus autores. Recoge solo las mecánicas, con una redacción propia.
  en: An unofficial adaptation, not affiliated with its authors. It gives the mechanics only, in its own words.
