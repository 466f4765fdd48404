name: {es: Épica, en: Epic}
place: {optimism: high, chaos: low}
reading: higher
tn: 6
fumble: 1
critical: 10
mood:
  es: Héroes capaces en un mundo que no les falla.
  en: Able heroes in a world that does not let them down.
advice:
  es: >-
    Úsala cuando los protagonistas deban ganar y lucirse. Hasta el peor bono acierta la mitad de las
    veces. Casi no hay pifias, abundan los críticos y ningún éxito tiene coste.
  en: >-
    Use it when the protagonists are meant to win and look good. Even the worst bonus works half the
    time. Fumbles are rare, criticals are common and no success has a cost.
