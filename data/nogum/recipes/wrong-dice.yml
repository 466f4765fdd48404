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
      Cambiad [Realista](card:realist) por Comedia negra, que tiene bandas anchas y [éxito con
      coste](term:success-at-a-cost). El peligro de muerte no depende de la probabilidad de acertar:
      lo ponen el zoom Letal y las etiquetas de las armas. La barra Mental se llama Humanidad.
    en: >-
      Swap [Realist](card:realist) for Black Comedy, which has wide bands and [success at a
      cost](term:success-at-a-cost). The deadliness does not rest on your odds of success: it comes
      from the Lethal zoom and the weapons’ tags. The Mental bar is called Humanity.
  - es: >-
      El DJ no perdona ningún coste. Elige uno de los cuatro (§6.6) y lo deja anotado, en una ficha
      o en la ambientación. De esas notas saldrán los próximos encargos.
    en: >-
      The GM waives no cost. Each is chosen from the four (§6.6) and recorded, on a sheet or in the
      setting. Those notes will supply the next jobs.
  - es: >-
      Aplicad al equipo los tres [cerrojos](term:locks): Acceso, historia y precio (§5.6). De lo que
      no podáis permitiros saldrán tramas.
    en: >-
      Hold gear to all three [locks](term:locks): Access, story and price (§5.6). Whatever you
      cannot afford will give you plots.
growth:
  - es: >-
      Respecto a la [receta 8](recipe:8) solo cambia Técnico, que llega a 2 porque las máquinas
      mejoran. Favores y deudas se apuntan como Llaves, nunca como Rejilla, y no le quitan a nadie
      la tirada para resistirse (§4.8).
    en: >-
      The one change from [recipe 8](recipe:8) is Technical, which reaches 2 because machines
      improve. Favours and debts go down as Keys, never as Grid, and deny nobody a roll to resist
      (§4.8).
example:
  es: >-
    Zoe corta la luz del bloque con un éxito con coste. El DJ elige fuego amigo y anota que ha
    dejado a oscuras el taller de su socio. Dos sesiones después necesita un coche, y él no le coge
    el teléfono.
  en: >-
    Zoe cuts the block’s power with a success at a cost. The GM picks friendly fire, and notes that
    she has blacked out her partner’s garage. Two sessions later she needs a car, and he will not
    pick up the phone.
