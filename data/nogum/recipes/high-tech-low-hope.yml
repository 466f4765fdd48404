number: 8
name:
  es: Alta tecnología, baja esperanza
  en: High Tech, Low Hope
genre: {es: La Ciudad de Neón, en: The City of Neon}
world:
  es: Mercenarios con el cuerpo a plazos, en una ciudad donde todo brilla y nada es suyo.
  en: >-
    Mercenaries with bodies on hire purchase, in a city where everything glows and none of it is
    theirs.
card: black-comedy
other_cards:
  - card: nightmare
    when:
      es: si la ciudad, además, juega en vuestra contra
      en: if the city is rigged against you as well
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
      Casi todo sale a medias y con recargo, y las balas no perdonan: con vida Letal, un punto de
      daño es un bloque entero. Con los pandilleros de menor nivel puedes lucirte tirando
      [Estilo](term:style).
    en: >-
      Most things half work and carry a surcharge, and bullets are unforgiving: on Lethal health,
      one point of damage is a whole block. Against gang members of a lower level you can show off
      with [Style](term:style).
  - es: >-
      Los implantes van minando tu Humanidad. Aquí es la barra Mental, porque la ciberpsicosis es un
      trastorno y nada te posee; sin Arcano, la Espiritual ni siquiera existe. La [receta
      gótica](recipe:13) llama igual a una barra distinta.
    en: >-
      Implants wear away your Humanity. Here that is the Mental bar, because cyberpsychosis is a
      disorder and nothing possesses you; without Arcane, the Spiritual bar does not even exist. The
      [gothic recipe](recipe:13) gives the same name to a different bar.
growth:
  - es: >-
      El cromo te lleva a Físico 2, y ningún implante sube el Mental. Lo demás son Llaves: un hacker
      que quiera vérselas con un sistema de nivel 3 paga {=levels 2} por esos dos niveles (§4.3), y
      una estrella del rock sigue siendo Social 1 (§3.4). La [receta de crítica](recipe:critique)
      razona estas elecciones.
    en: >-
      Chrome takes you to Physical 2, and no implant raises Mental. The rest is Keys: a hacker who
      wants to take on a level 3 system pays {=levels 2} for those two levels (§4.3), and a rock
      star is still Social 1 (§3.4). The [critique recipe](recipe:critique) gives the reasons for
      these choices.
example:
  es: >-
    Fuerzas la puerta de la clínica con un total de 7: éxito con coste. Se abre, pero tu consola se
    queda frita en la cerradura. Dentro hay un vigilante, y un solo impacto suyo te dejaría herida.
  en: >-
    You force the clinic door with a total of 7: a success at a cost. It opens, but your deck is
    left fried in the lock. Inside is a guard, and a single hit from him would leave you wounded.
