name: {es: Épica, en: Epic}
place: {optimism: high, chaos: low}
reading: higher
tn: 6
fumble: 1
critical: 10
mood:
  es: Para lucirse sin miedo a tropezar.
  en: For showing off, with little fear of a slip.
advice:
  es: >-
    Úsala cuando los protagonistas deban ganar. Hasta el peor bono acierta la mitad de las veces.
    Casi no hay pifias, abundan los críticos y ningún éxito tiene coste.
  en: >-
    Use it when the protagonists are meant to win. Even the worst bonus works half the time. Fumbles
    are rare, criticals are common and no success has a cost.
