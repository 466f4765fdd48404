name: {es: Tragedia, en: Tragedy}
reading: sum
tn: 14
fumble: 2-3
critical: 19-20
mood:
  es: Nadie hace trampas y, aun así, lo normal es perder.
  en: Nothing is rigged, and still you are likely to lose.
advice:
  es: >-
    Es Realista con una TN más alta, la única excepción del juego, y queda fuera del Cuadrante. Di
    la TN en voz alta. Conviene retirarla pronto.
  en: >-
    This is Realist with a higher TN, the only such exception in the game, and it lies outside the
    Quadrant. Say the TN aloud. It is best put away soon.
