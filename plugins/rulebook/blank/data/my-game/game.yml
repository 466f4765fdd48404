name: {es: Mi juego, en: My game}
summary: {es: Un dado y una historia., en: One die and a story.}
