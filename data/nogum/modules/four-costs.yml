name: {es: Menú de los cuatro costes, en: Menu of the four costs}
order: 17
summary:
  es: Cuatro maneras de cobrar un «sí, pero».
  en: Four ways to charge for a “yes, but”.
rules:
  - es: >-
      Un [éxito con coste](term:success-at-a-cost) (§1.3) se paga en tiempo, en un recurso, en
      posición o en fuego amigo (§6.6). Es una regla básica y no hay que activarla: quien juega en
      [](card:unleashed-pulp) o en [](card:black-comedy) ya la está usando, y ninguna otra tarjeta
      la tiene.
    en: >-
      A [success at a cost](term:success-at-a-cost) (§1.3) is paid for in time, a resource, position
      or friendly fire (§6.6). It is a basic rule and needs no switching on: anyone playing on
      [](card:unleashed-pulp) or [](card:black-comedy) is using it already, and no other card has
      it.
example:
  es: >-
    Saltas al tren en marcha con un total de 6 en Comedia negra. Llegas, pero el DJ escoge posición:
    cuelgas del último vagón, a la vista de los guardas.
  en: >-
    You leap for the moving train with a total of 6 on Black Comedy. You make it, but the GM chooses
    position: you are hanging off the last carriage, in full view of the guards.
attention: low
upkeep:
  es: Viene con la tarjeta; al DJ solo le toca escoger.
  en: It comes with the card; the GM has only to choose.
avoid: {es: Vuestra tarjeta no tiene éxito con coste., en: Your card has no success at a cost.}
cards: [unleashed-pulp, black-comedy]
