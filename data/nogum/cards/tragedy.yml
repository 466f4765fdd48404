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
    Guárdala para una escena o un final, y avisa de que sube la TN. En lo demás se juega como
    Realista. No está en el Cuadrante.
  en: >-
    Save it for one scene or an ending, and say that the TN is going up. Otherwise it plays like
    Realist. It is not on the Quadrant.
