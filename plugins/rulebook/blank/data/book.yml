format: 1
title: {es: Mi libro, en: My book}
# Keep one language, or add a third: each needs a folder in content/ and a version of each text.
languages: [es, en]
games: [my-game]
