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
      Cada implante te acerca a la ciberpsicosis. Anota su daño en la Humanidad, una barra de
      campaña en zoom Guerra que sustituye a la Mental (en la [receta gótica](recipe:13) es
      Espiritual).
    en: >-
      Every implant brings cyberpsychosis closer. Mark its damage on Humanity, a campaign bar on the
      War zoom that replaces the Mental one (in the [gothic recipe](recipe:13) it is Spiritual).
  - es: >-
      Tu otra barra, la Física, pierde un bloque por punto de daño. Solo peleas sin riesgo con
      maleantes de nivel inferior, tirando [Estilo](term:style). En lo demás, el caos alto trae
      muchos éxitos con coste.
    en: >-
      Your other bar, Physical, loses a block to each point of damage. The only safe fights are with
      toughs of a lower level, where you roll [Style](term:style). Elsewhere, high chaos brings many
      successes at a cost.
growth:
  - es: >-
      Casi todo el progreso llega en Llaves, incluida la fama (§3.4). Con {=levels 2} Llaves subes
      dos niveles en una Disciplina (§4.3), y así se hackea a nivel 3. La única Rejilla que dan los
      implantes es Físico 2. La [receta de crítica](recipe:critique) razona estos ajustes.
    en: >-
      Nearly all progress comes as Keys, fame included (§3.4). For {=levels 2} Keys you raise a
      Discipline two levels (§4.3), which is how to hack at level 3. The only Grid that implants
      give is Physical 2. The [critique recipe](recipe:critique) gives the reasons for this set-up.
example:
  es: >-
    Fuerzas la puerta de la clínica con un total de 7: éxito con coste. Se abre, pero tu consola se
    queda frita en la cerradura. Dentro hay un vigilante, y un solo impacto suyo te dejaría herida.
  en: >-
    You force the clinic door with a total of 7: a success at a cost. It opens, but your deck is
    left fried in the lock. Inside is a guard, and a single hit from him would leave you wounded.
