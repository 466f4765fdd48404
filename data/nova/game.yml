name: {es: Nova, en: Nova}
summary:
  es: Doce Grados, de la F a la XXX, y un puñado de d6 en los que cada seis se vuelve a tirar.
  en: Twelve Grades, from F to XXX, and a handful of d6s on which every six is rolled again.
credit:
  es: Adaptación no oficial del sistema de Grados y Dados Nova · El original no indica autoría ni licencia
  en: An unofficial adaptation of the Grades and Nova dice system · The original states no author or licence
contents:
  - title: {es: En la mesa, en: At the table}
    pages: [quick-reference]
  - title: {es: Las reglas, en: The rules}
    pages: [rolling, turns, attributes, talents, harm, creation]
  - title: {es: Personajes, en: Characters}
    pages: [cases]
  - title: {es: Para consultar, en: Reference}
    pages: [odds, glossary, errata, credits]
