name: {es: Relojes de progreso, en: Progress clocks}
order: 1
summary:
  es: Convierten un objetivo largo en una carrera que toda la mesa ve.
  en: They turn a long task into a race that the whole table can see.
rules:
  - es: >-
      El grupo tiene un reloj y la amenaza, otro. Cada uno es un círculo de {=chest.clock.short},
      {=chest.clock.medium} u {=chest.clock.long} porciones: cuanto más larga la empresa, más
      porciones. Si una tirada os acerca a la meta, el éxito marca {=chest.clock.success} en el
      vuestro y el crítico, {=chest.clock.critical}. Fallar una tirada arriesgada marca
      {=chest.clock.failure} en el de la amenaza. El primer reloj que se llena decide el desenlace.
    en: >-
      The group has one clock and the threat has another. Each is a circle of {=chest.clock.short},
      {=chest.clock.medium} or {=chest.clock.long} slices: the longer the undertaking, the more
      slices. When a roll brings you nearer the goal, a success marks {=chest.clock.success} on
      yours and a critical marks {=chest.clock.critical}. Failing a risky roll marks
      {=chest.clock.failure} on the threat’s. The first clock to fill decides the outcome.
  - es: >-
      Hay dos variantes. El reloj de viaje avanza con cada etapa y pierde porciones con los
      contratiempos. El de suministros sustituye al recuento de balas y raciones, y solo merece la
      pena si la historia trata de la escasez.
    en: >-
      There are two variants. A travel clock advances with each leg of the journey and loses slices
      to setbacks. A supply clock replaces the counting of bullets and rations, and is worth having
      only if the story is about scarcity.
  - es: >-
      Las reglas básicas ya esconden uno: los tres turnos que tarda en desangrarse quien sufre una
      hemorragia arterial (§6.6).
    en: >-
      The basic rules already hide one: the three turns that an arterial bleed gives its victim
      (§6.6).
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
  es: Basta con un dibujo a la vista e ir tachando.
  en: You need only a drawing in plain view, and to keep it marked.
avoid:
  es: >-
    Una sola tirada bastaba para decidir el asunto: solo conseguirás estirarlo.
  en: >-
    One roll would have settled the matter: all you will do is stretch it.
