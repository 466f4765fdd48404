number: critique
name:
  es: Alta tecnología, baja esperanza, dados equivocados
  en: High Tech, Low Hope, Wrong Dice
genre: {es: Los clásicos de cromo y alquiler, en: The chrome-and-rent classics}
world:
  es: >-
    La ciudad de la [receta 8](recipe:8), donde hasta el aire se paga, vista desde lo que falló en
    sus manuales clásicos.
  en: >-
    The city of [recipe 8](recipe:8), where even the air is metered, seen through what went wrong in
    its classic rulebooks.
card: black-comedy
zoom: lethal
bars:
  - name: {es: Humanidad, en: Humanity}
    bar: mental
modules: [four-costs, custom-bars]
tables: [lost-empathy]
settings: [neon-city]
items: [railgun]
ceiling: {physical: 2, mental: 1, social: 1, technical: 2}
diagnosis:
  - es: >-
      El ciberpunk cuenta golpes que salen y se pagan más tarde. Sus reglas clásicas solo ofrecían
      dos finales, triunfar o morir, y ante eso los jugadores prudentes dejan de meterse en líos.
      Que las armas maten no es el problema; lo es que falte un resultado intermedio.
    en: >-
      Cyberpunk tells of jobs that come off and are paid for later. Its classic rules offered only
      two endings, triumph or death, and faced with those, prudent players stop getting into
      trouble. Deadly weapons are not the problem; the lack of a middle result is.
play:
  - es: >-
      Cambia la [Realista](card:realist) por una tarjeta con [éxito con
      coste](term:success-at-a-cost). Los encargos se cumplen, pero dejan cabos sueltos. El peligro
      sigue ahí, solo que ahora reside en el zoom y en las etiquetas de las armas, y no en lo
      difícil que es acertar.
    en: >-
      Swap [Realist](card:realist) for a card with [success at a cost](term:success-at-a-cost). Jobs
      get done, but they leave loose ends. The danger is still there, only now it lies in the zoom
      and the weapons’ tags, not in how hard it is to succeed.
  - es: >-
      La regla de oro es la factura: ningún coste se perdona. El DJ elige uno de los cuatro (§6.6) y
      lo apunta, en tu ficha o en el estado de la ciudad. En unas tres sesiones, las deudas dirigen
      la campaña.
    en: >-
      The golden rule is the bill: no cost is ever waived. The GM picks one of the four (§6.6) and
      records it, on your sheet or in the state of the city. Within about three sessions, debts are
      steering the campaign.
  - es: >-
      Aplica con rigor los tres [cerrojos](term:locks) del equipo: Acceso, historia y precio (§5.6).
      Un [cañón de riel](item:railgun) fuera de tu alcance ya es un argumento.
    en: >-
      Enforce all three [locks](term:locks) on gear: Access, story and price (§5.6). A
      [railgun](item:railgun) beyond your means is a plot in itself.
growth:
  - es: >-
      Respecto a la receta 8 solo cambia el Técnico, que llega a 2 porque aquí crecen las máquinas.
      Favores y deudas crecen con Llaves: nadie es tan influyente como para dejar a un humano sin
      tirada de resistencia (§4.8).
    en: >-
      The only change from recipe 8 is Technical, which reaches 2 because here the machines grow.
      Favours and debts grow through Keys: nobody is so influential as to leave a human without a
      resistance roll (§4.8).
example:
  es: >-
    Sacáis el prototipo con tres éxitos con coste. El DJ anota una furgoneta calcinada, una cámara
    que os grabó y un confidente herido. Ya tiene las tres próximas sesiones.
  en: >-
    You get the prototype out on three successes at a cost. The GM notes a burnt-out van, a camera
    that caught you and an injured informant. That is the next three sessions sorted.
