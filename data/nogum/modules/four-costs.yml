name: {es: Menú de los cuatro costes, en: Menu of the four costs}
order: 17
summary:
  es: >-
    Las complicaciones que puede traer un éxito con coste.
  en: >-
    The complications that a success at a cost can bring.
rules:
  - es: >-
      Si jugáis en [](card:unleashed-pulp) o en [](card:black-comedy), ya estáis usando este menú,
      lo mencione o no vuestra receta. Las demás tarjetas no dan [éxitos con
      coste](term:success-at-a-cost) (§1.3).
    en: >-
      If you play on [](card:unleashed-pulp) or [](card:black-comedy), you are already using this
      menu, whether or not your recipe mentions it. No other card gives a [success at a
      cost](term:success-at-a-cost) (§1.3).
  - es: >-
      Es una regla básica, explicada en §6.6: se paga en tiempo, recursos, posición o fuego amigo.
    en: >-
      It is a core rule, explained in §6.6: you pay in time, a resource, position or friendly fire.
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
