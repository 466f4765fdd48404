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
    Es Realista con una TN más alta, la única excepción del juego, y queda fuera del Cuadrante. Di a
    la mesa que la estás usando y retírala pronto.
  en: >-
    This is Realist with a higher TN, the only such exception in the game, and it lies outside the
    Quadrant. Tell the table that you are using it, and put it away soon.
