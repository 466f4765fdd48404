number: critique
name:
  es: Alta tecnología, baja esperanza, dados equivocados
  en: High Tech, Low Hope, Wrong Dice
genre:
  es: >-
    Crítica del ciberpunk clásico
  en: >-
    A critique of classic cyberpunk
world:
  es: >-
    Volvemos a la ciudad de la [receta 8](recipe:8) para ver qué les faltaba a los manuales clásicos
    de ciberpunk.
  en: >-
    We go back to the city of [recipe 8](recipe:8) to see what the classic cyberpunk rulebooks were
    missing.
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
      A las reglas clásicas les falta el éxito con coste. Como solo cabe acertar o fallar, y fallar
      mata, premian una prudencia que no es propia del género.
    en: >-
      The classic rules lack success at a cost. As you can only pass or fail, and failure kills,
      they reward a caution that is foreign to the genre.
play:
  - es: >-
      Las tramas salen de dos listas. Una es el equipo que queréis y que no pasa los tres
      [cerrojos](term:locks): Acceso, historia y precio (§5.6).
    en: >-
      Plots come from two lists. One is the gear that you want but cannot get past the three
      [locks](term:locks): Access, story and price (§5.6).
  - es: >-
      La otra es la de los costes pendientes. En cada [éxito con coste](term:success-at-a-cost), sin
      perdonar ninguno, el DJ elige uno de los cuatro (§6.6) y lo anota en una ficha o en la
      ambientación.
    en: >-
      The other is your outstanding costs. At every [success at a cost](term:success-at-a-cost),
      without exception, the GM picks one of the four (§6.6) and records it on a sheet or in the
      setting.
  - es: >-
      Habrá muchos costes, porque jugáis en Comedia negra, de bandas anchas, en vez de en
      [Realista](card:realist). El zoom Letal y las etiquetas de las armas mantienen el peligro de
      muerte. La barra Mental se llama Humanidad.
    en: >-
      Costs will be plentiful, since you play on Black Comedy, with its wide bands, instead of
      [Realist](card:realist). The Lethal zoom and the weapons’ tags keep things deadly. The Mental
      bar is called Humanity.
growth:
  - es: >-
      Apunta como Llaves los favores y las deudas; no le quitan a nadie la tirada para resistirse
      (§4.8). Las máquinas mejores llevan Técnico hasta 2, el único techo que cambia respecto a la
      [receta 8](recipe:8).
    en: >-
      Note favours and debts as Keys; they deny nobody a roll to resist (§4.8). Better machines take
      Technical to 2, the only ceiling that differs from [recipe 8](recipe:8).
example:
  es: >-
    Zoe corta la luz del bloque con un éxito con coste. El DJ elige fuego amigo y anota que ha
    dejado a oscuras el taller de su socio. Dos sesiones después necesita un coche, y él no le coge
    el teléfono.
  en: >-
    Zoe cuts the block’s power with a success at a cost. The GM picks friendly fire, and notes that
    she has blacked out her partner’s garage. Two sessions later she needs a car, and he will not
    pick up the phone.
