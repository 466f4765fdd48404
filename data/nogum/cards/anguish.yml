name: {es: Angustia, en: Anguish}
place: {optimism: low, chaos: low}
reading: lower
tn: 6
fumble: 1
critical: 10
doubles: true
mood:
  es: Un mundo hostil y metódico, que rara vez sorprende.
  en: A hostile, methodical world that seldom surprises.
advice:
  es: >-
    Hay muchos fallos y casi ninguna pifia ni crítico, de modo que decide el bono. Haz que en cada
    fallo se pierda algo concreto, o la partida aburrirá. Funciona mejor en tramos cortos.
  en: >-
    Failures are many, and fumbles and criticals very few, so the bonus decides. Make each failure
    lose them something definite, or the game will drag. It works best in short spells.
