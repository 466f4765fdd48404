accelerated.tone-finder-page: {es: Buscador de modo, en: Mode finder}
accelerated.tone-finder-page.summary:
  es: Contesta a las preguntas del selector de misión y sabrás en qué modo jugar.
  en: Answer the mission selector's questions to find which mode to play in.
accelerated.tone-finder-page.more:
  es: "En §1 se explica cómo se cuentan las respuestas y qué cambia en cada modo."
  en: "§1 explains how the answers are counted, and what each mode changes."
accelerated.tone-finder-page.try: {es: Contesta aquí y descubre tu modo, en: Answer here and find your mode}
accelerated.finder.found:
  es: "Optimismo: {optimism}. Caos: {chaos}. Tu modo es {name}."
  en: "Optimism: {optimism}. Chaos: {chaos}. Your mode is {name}."
accelerated.finder.characters: {es: Personajes hechos para este modo, en: Characters made for this mode}
accelerated.finder.recipes:
  es: "Recetas del juego completo con los mismos dados ({card})"
  en: "The full game's recipes with the same dice ({card})"
accelerated.finder.no-recipe:
  es: "No necesitas nada más: sirve con cualquier personaje."
  en: "You need nothing more: it works with any character."
