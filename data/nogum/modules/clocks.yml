name: {es: Relojes de progreso, en: Progress clocks}
order: 1
summary:
  es: Convierten una tarea larga en una carrera que toda la mesa ve.
  en: They turn a long task into a race that the whole table can see.
rules:
  - es: >-
      El grupo y la oposición compiten por llenar antes su reloj, un círculo dibujado que se va
      sombreando. Dad a cada uno {=chest.clock.short}, {=chest.clock.medium} u {=chest.clock.long}
      porciones, según lo que deba durar.
    en: >-
      The group and the opposition race to fill their clocks, circles on paper that you shade in
      slice by slice. Give each {=chest.clock.short}, {=chest.clock.medium} or {=chest.clock.long}
      slices, by how long it should last.
  - es: >-
      El reloj rival avanza con vuestros fallos: {=chest.clock.failure} porción por cada uno, si la
      tirada era arriesgada. El vuestro solo se mueve con tiradas que os acerquen al objetivo:
      {=chest.clock.success} por éxito y {=chest.clock.critical} por crítico.
    en: >-
      Theirs runs on your failures: {=chest.clock.failure} slice for each, if the roll was risky.
      Yours moves only on rolls that bring the goal nearer: {=chest.clock.success} for a success and
      {=chest.clock.critical} for a critical.
  - es: >-
      Un reloj también puede medir un plazo, como los 3 turnos de la hemorragia arterial (§6.6). En
      una historia sobre la escasez, uno de suministros evita contar víveres y munición. En uno de
      viaje, las etapas suman porciones y los contratiempos las borran.
    en: >-
      A clock can also time a deadline, such as the 3 turns of arterial bleeding (§6.6). In a story
      about scarcity, a supply clock saves you counting food and ammunition. On a travel clock, legs
      of the journey add slices and setbacks rub them out.
example:
  es: >-
    Hay que evacuar el pueblo (6 porciones) antes de que ceda la presa (4). Convencer al alcalde es
    un crítico: lleváis 2. Arrancar el autobús sale mal: la presa lleva 1. Os faltan cuatro éxitos,
    y el tercer fallo a partir de ahora traerá el agua.
  en: >-
    You must clear the village (6 slices) before the dam gives way (4). Persuading the mayor is a
    critical: you are on 2. Starting the bus goes wrong: the dam is on 1. You need four more
    successes, and the third failure from now brings the water.
attention: low
upkeep:
  es: >-
    Hay que tener el dibujo al día y a la vista.
  en: >-
    Someone has to keep the drawing up to date and in view.
avoid:
  es: >-
    El asunto se resuelve con una tirada.
  en: >-
    One roll would settle the matter.
