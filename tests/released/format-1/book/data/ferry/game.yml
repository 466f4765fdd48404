name: {es: La barca, en: The Ferry}
summary: {es: Cruza antes de que anochezca., en: Cross before nightfall.}
credit: {es: Un juego de muestra, en: A sample game}
contents:
  - title: {es: Reglas, en: Rules}
    pages: [crossing]
