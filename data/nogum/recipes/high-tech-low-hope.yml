number: 8
name:
  es: Alta tecnología, baja esperanza
  en: High Tech, Low Hope
genre: {es: La Ciudad de Neón, en: The City of Neon}
world:
  es: >-
    Una ciudad ciberpunk donde es más fácil conseguir un implante que un trabajo fijo.
  en: >-
    A cyberpunk city where an implant is easier to come by than a steady job.
card: black-comedy
other_cards:
  - card: nightmare
    when:
      es: >-
        si preferís un mundo hostil e injusto
      en: >-
        if you prefer a hostile, unjust world
zoom: lethal
bars:
  - name: {es: Humanidad, en: Humanity}
    bar: mental
    campaign_zoom: war
modules: [custom-bars]
tables: [lost-empathy]
settings: [neon-city]
items: [heavy-pistol, hacking-interface, subdermal-armour]
ceiling: {physical: 2, mental: 1, social: 1, technical: 1}
play:
  - es: >-
      El caos es alto y abundan los éxitos con coste. En zoom Letal, 1 de daño llena un bloque. Con
      los maleantes de nivel inferior basta el [Estilo](term:style).
    en: >-
      Chaos is high, and successes at a cost are common. On the Lethal zoom, 1 damage fills a block.
      [Style](term:style) is enough for street toughs of a lower level.
  - es: >-
      Tienes dos barras, la Física y la Humanidad, que sustituye a la Mental (en la [receta
      gótica](recipe:13) es Espiritual). Es una barra de campaña, en zoom Guerra: cada implante la
      daña y te acerca a la ciberpsicosis.
    en: >-
      You have two bars, Physical and Humanity, which replaces the Mental one (in the [gothic
      recipe](recipe:13) it is Spiritual). It is a campaign bar on the War zoom: every implant harms
      it and brings cyberpsychosis closer.
growth:
  - es: >-
      Los implantes te llevan como mucho a Físico 2 y nunca suben Mental. Lo demás se consigue con
      Llaves: la fama, que deja Social en 1 (§3.4), o hackear a nivel 3, que son dos niveles y
      cuesta {=levels 2} Llaves (§4.3). La [receta de crítica](recipe:critique) razona estos
      ajustes.
    en: >-
      Implants take you to Physical 2 at most, and never raise Mental. The rest comes from Keys:
      fame, which leaves Social at 1 (§3.4), or hacking at level 3, which is two levels and costs
      {=levels 2} Keys (§4.3). The [critique recipe](recipe:critique) gives the reasons for this
      set-up.
example:
  es: >-
    Fuerzas la puerta de la clínica con un total de 7: éxito con coste. Se abre, pero tu consola se
    queda frita en la cerradura. Dentro hay un vigilante, y un solo impacto suyo te dejaría herida.
  en: >-
    You force the clinic door with a total of 7: a success at a cost. It opens, but your deck is
    left fried in the lock. Inside is a guard, and a single hit from him would leave you wounded.
