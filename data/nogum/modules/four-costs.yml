name: {es: Menú de los cuatro costes, en: Menu of the four costs}
order: 17
summary:
  es: >-
    Las complicaciones que puede traer un éxito con coste.
  en: >-
    The complications that a success at a cost can bring.
rules:
  - es: >-
      Un [éxito con coste](term:success-at-a-cost) (§1.3) se paga con una de estas cuatro cosas:
      tiempo, un recurso, posición o fuego amigo. Las tienes explicadas en §6.6.
    en: >-
      A [success at a cost](term:success-at-a-cost) (§1.3) is paid for in one of four ways: time, a
      resource, position or friendly fire. They are explained in §6.6.
  - es: >-
      Es una regla básica y no hay que activarla. Viene con [](card:unleashed-pulp) y
      [](card:black-comedy), las únicas tarjetas que dan ese resultado, y las recetas que las usan
      ya cuentan con ella.
    en: >-
      This is a core rule, with nothing to switch on. It comes with [](card:unleashed-pulp) and
      [](card:black-comedy), the only cards that give that result, and the recipes on those cards
      take it for granted.
example:
  es: >-
    Saltas al tren en marcha con un total de 6 en Comedia negra. Llegas, pero el DJ escoge posición:
    cuelgas del último vagón, a la vista de los guardas.
  en: >-
    You leap for the moving train with a total of 6 on Black Comedy. You make it, but the GM chooses
    position: you are hanging off the last carriage, in full view of the guards.
attention: low
upkeep:
  es: >-
    El DJ escoge una complicación cada vez.
  en: >-
    The GM picks one complication each time.
avoid:
  es: >-
    Jugáis con cualquier otra tarjeta.
  en: >-
    You are playing on any other card.
cards: [unleashed-pulp, black-comedy]
