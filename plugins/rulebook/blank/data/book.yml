format: 2
title: {es: Mi libro, en: My book}
# Each language needs a folder in content/ and a version of each text. One language is enough.
languages: [es, en]
games: [my-game]
