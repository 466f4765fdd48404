title: {es: Locura y estrés, en: Madness and stress}
die: 10
columns:
  - {es: Reacción, en: Reaction}
  - {es: En la mesa, en: At the table}
rows:
  - roll: 1
    cells:
      - {es: Fijación, en: Fixation}
      - es: Hasta acabar con lo que te quebró, no atiendes a otra cosa.
        en: Until you have dealt with what broke you, you attend to nothing else.
  - roll: 2
    cells:
      - {es: Mutismo, en: Mutism}
      - es: Pierdes la voz; te quedan los gestos y el papel.
        en: Your voice goes; you have gestures and paper.
  - roll: 3
    cells:
      - {es: Paranoia, en: Paranoia}
      - es: En esta escena rechazas cualquier mano que te tiendan los tuyos.
        en: For this scene you refuse any hand that your companions offer.
  - roll: 4
    cells:
      - {es: Ritual, en: Ritual}
      - es: No corres ningún riesgo sin cumplir primero con tu manía.
        en: You take no risk without first going through your little routine.
  - roll: 5
    cells:
      - {es: Huida, en: Flight}
      - es: Ante un sobresalto, te alejas primero y piensas después.
        en: When startled, you back away first and think later.
  - roll: 6
    cells:
      - {es: Negación, en: Denial}
      - es: Te fabricas otra versión de los hechos, y para ti es la verdadera.
        en: You make up another version of events, and to you it is the true one.
  - roll: 7
    cells:
      - {es: Disociación, en: Dissociation}
      - es: Dices «él» o «ella» en vez de «yo», y descuidas tu integridad.
        en: You say “he” or “she” instead of “I”, and are careless of your own safety.
  - roll: 8
    cells:
      - {es: Un día bueno, en: A good day}
      - es: Contra todo pronóstico, te mantienes entero. Que se vea.
        en: Against all expectation, you keep it together. Let it show.
  - roll: 9-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
