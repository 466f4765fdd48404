name: {es: Mi juego, en: My game}
summary: {es: Un dado y una historia., en: One die and a story.}
contents:
  - title: {es: Reglas, en: Rules}
    pages: [rules, glossary]
