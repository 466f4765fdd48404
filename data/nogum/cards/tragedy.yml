name: {es: Tragedia, en: Tragedy}
reading: sum
tn: 14
fumble: 2-3
critical: 19-20
mood:
  es: El mundo es justo, pero el listón queda demasiado alto.
  en: The world is fair, but the bar is set too high.
advice:
  es: >-
    Es una variante de la Realista, sin casilla en el Cuadrante, y el único caso en que cambia la
    TN. Anúnciala siempre, porque convierte la partida en otro género, y no la mantengas mucho
    tiempo.
  en: >-
    A variant of Realist with no square on the Quadrant, and the one case in which the TN changes.
    Always announce it, since it turns the game into another genre, and do not stay on it for long.
