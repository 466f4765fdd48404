number: 3
name: {es: El paseo melancólico, en: The Melancholy Stroll}
genre:
  es: >-
    Fantasía épica de viaje
  en: >-
    Epic fantasy of the road
world:
  es: >-
    Un mal crece a lo lejos, y cada comarca que cruzáis tiene algo de despedida.
  en: >-
    An evil is growing far away, and every land you cross feels like a farewell.
bars:
  - name: {es: Sombra, en: Shadow}
    bar: spiritual
modules: [clocks, custom-bars]
tables: [lost-shadow]
settings: [dungeon]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 4}
play:
  - es: >-
      La espada os servirá de poco contra la Sombra, que da nombre a la barra Espiritual. Sus
      ataques hacen Daño Espiritual con Abs: Voluntad, y se absorben con Entereza
      ([criterio nuestro](ruling:soak-skill)).
    en: >-
      A sword is of little use against the Shadow, after which the Spiritual bar is named. Its
      attacks deal Spiritual Damage with Soak: Will, and you soak them with Fortitude
      ([our ruling](ruling:soak-skill)).
  - es: >-
      Si eres el DJ, prepara sobre todo escenas en ruta y mide el avance con un [reloj de
      viaje](module:clocks). La tropa enemiga cae con [Estilo](term:style).
    en: >-
      As the GM, prepare mostly scenes on the road, and measure progress with a [travel
      clock](module:clocks). The enemy’s rank and file fall to [Style](term:style).
growth:
  - es: >-
      Cualquiera puede tirar para desobedecerte (§4.8), porque el mando solo da Llaves de Persuasión
      o Liderazgo. Arcano 4 es rarísimo, cosa de magos muy viejos.
    en: >-
      Anyone may roll to disobey you (§4.8), since command brings only Keys in Persuasion or
      Leadership. Arcane 4 is very rare, and takes a wizard of great age.
example:
  es: >-
    Cruzar la turbera llena una porción del reloj. Esa noche, algo canta entre los juncos con la voz
    de tu madre: no hay espada que valga, y tiras para absorber el Daño Espiritual.
  en: >-
    Crossing the peat bog fills a slice of the clock. That night something sings among the reeds in
    your mother’s voice: no sword will help, and you roll to soak the Spiritual Damage.
