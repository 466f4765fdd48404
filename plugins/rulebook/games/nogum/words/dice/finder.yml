nogum.tone-finder-page: {es: Buscador de tono, en: Tone finder}
nogum.tone-finder-page.summary:
  es: Contesta dos preguntas sobre tu mundo y sabrás qué tarjeta le va y qué recetas la usan.
  en: Answer two questions about your world to find the card that suits it, and the recipes that use it.
nogum.tone-finder-page.more:
  es: "Si dudas entre un mundo hostil y uno caótico, haz el test del atraco de §1.1. Si no te convence ninguna tarjeta, prueba el [](page:card-designer)."
  en: "If you cannot tell a hostile world from a chaotic one, take the heist test in §1.1. If no card fits, try the [](page:card-designer)."
nogum.tone-finder-page.try: {es: Encuentra tu tarjeta con dos preguntas, en: Find your card with two questions}

# A game's own `GAME.finder.*` phrases replace these.
nogum.finder.left:
  es: "Te {count|queda|quedan} {count} {count|pregunta|preguntas}."
  en: "{count} {count|question|questions} to go."
nogum.finder.found:
  es: "Optimismo {optimism} y caos {chaos}: tu tarjeta es {name}."
  en: "With {optimism} optimism and {chaos} chaos, your card is {name}."
nogum.finder.between:
  es: "Con optimismo {optimism} y caos {chaos} caes entre dos tarjetas. Elige {name} si tu mundo es ordenado, o {other} si todo en él se paga."
  en: "With {optimism} optimism and {chaos} chaos, you fall between two cards. Take {name} for an orderly world, or {other} for one where everything has a price."
nogum.finder.nothing:
  es: "Este libro no tiene ninguna tarjeta de optimismo {optimism}."
  en: "This book has no card with {optimism} optimism."
nogum.finder.level.high: {es: alto, en: high}
nogum.finder.level.neutral: {es: neutro, en: neutral}
nogum.finder.level.medium: {es: medio, en: medium}
nogum.finder.level.low: {es: bajo, en: low}
nogum.finder.works: {es: "Sin bono, sale el {chance} de las veces.", en: "With no bonus, a roll works out {chance} of the time."}
nogum.finder.roll: {es: "Tirar con {name}", en: "Roll on {name}"}
nogum.finder.recipes: {es: Recetas que la usan, en: Recipes that use it}
nogum.finder.at-times: {es: "{genre}, a ratos", en: "{genre}, at times"}
nogum.finder.no-recipe:
  es: "No hay ninguna receta a su medida, ni hace falta: basta con ponerla en la mesa."
  en: "No recipe is built on it, and you need none: just put it on the table."
