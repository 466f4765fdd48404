name: {es: Relojes de progreso, en: Progress clocks}
order: 1
summary:
  es: Convierten una tarea larga en una carrera que toda la mesa ve.
  en: They turn a long task into a race that the whole table can see.
rules:
  - es: >-
      Un reloj es un círculo dividido en {=chest.clock.short}, {=chest.clock.medium} u
      {=chest.clock.long} porciones: cuanto más larga sea la tarea, más tendrá. Dibujad uno para el
      grupo y otro para la oposición. Gana el bando que complete antes el suyo.
    en: >-
      A clock is a circle cut into {=chest.clock.short}, {=chest.clock.medium} or
      {=chest.clock.long} slices: the longer the task, the more it has. Draw one for the group and
      one for the opposition. The side that completes its own first wins.
  - es: >-
      Cuando una tirada os acerca al objetivo, rellenáis {=chest.clock.success} porción con un éxito
      y {=chest.clock.critical} con un crítico. La oposición rellena {=chest.clock.failure} cada vez
      que falláis una tirada arriesgada.
    en: >-
      On a roll that brings the goal nearer, you fill {=chest.clock.success} slice for a success and
      {=chest.clock.critical} for a critical. The opposition fills {=chest.clock.failure} whenever
      you fail a risky roll.
  - es: >-
      Hay dos variantes. En el reloj de viaje, las etapas suman porciones y los contratiempos las
      borran. El de suministros evita llevar la cuenta de víveres y munición; resérvalo para
      historias que traten de la escasez.
    en: >-
      There are two variants. On a travel clock, legs of the journey add slices and setbacks rub
      them out. A supply clock saves you counting food and ammunition; keep it for stories about
      scarcity.
  - es: >-
      Las reglas básicas ya incluyen un reloj: los 3 turnos de la hemorragia arterial, una
      consecuencia del segundo umbral (§6.6).
    en: >-
      The core rules already hold one clock: the 3 turns of arterial bleeding, a consequence of the
      second threshold (§6.6).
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
    Bastaría una tirada para resolver el asunto: el reloj solo lo alarga.
  en: >-
    One roll would settle the matter, so a clock only drags it out.
