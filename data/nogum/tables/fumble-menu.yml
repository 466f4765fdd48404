title: {es: El menú de la pifia, en: The fumble menu}
columns:
  - {es: Además de fallar, en: Besides failing}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - {es: Se cierra un camino, en: A way forward shuts}
      - es: El puente de cuerda se suelta del otro lado.
        en: The rope bridge comes loose at the far end.
  - cells:
      - {es: Algo se agota, en: Something runs out for good}
      - {es: Era la última bengala., en: That was the last flare.}
  - cells:
      - {es: Dejas pruebas, en: You leave evidence}
      - {es: Tu guante se queda en la verja., en: Your glove stays on the railings.}
  - cells:
      - {es: La amenaza avanza, en: The threat advances}
      - {es: El agua ya llega a la segunda cubierta., en: The water reaches the second deck.}
  - cells:
      - {es: Se rompe algo que llevas, en: Something you carry breaks}
      - es: La radio enmudece; quizá tenga arreglo.
        en: The radio goes dead, though it might be mended.
  - cells:
      - {es: Alguien concreto te ve, en: Somebody in particular sees you}
      - es: La hija del boticario estaba en la ventana.
        en: The chemist’s daughter was at the window.
