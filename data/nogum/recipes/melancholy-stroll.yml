number: 3
name: {es: El paseo melancólico, en: The Melancholy Stroll}
genre: {es: La épica de la comarca, en: The epic of the shire}
world:
  es: >-
    Una larga caminata entre canciones y despedidas, con la oscuridad ganando terreno a vuestra
    espalda.
  en: A long walk among songs and farewells, with the darkness gaining ground behind you.
bars:
  - name: {es: Sombra, en: Shadow}
    bar: spiritual
modules: [clocks, custom-bars]
tables: [lost-shadow]
settings: [dungeon]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 4}
play:
  - es: >-
      Lo que se pone a prueba es el ánimo. El enemigo ataca con Daño Espiritual, que se absorbe con
      Voluntad y va llenando tu Sombra.
    en: >-
      What is put to the test is your heart. The enemy attacks with Spiritual Damage, which is
      soaked with Will and gradually fills your Shadow.
  - es: >-
      Mide la ruta con un reloj de viaje y dedica a ella las mejores escenas. Las peleas son lo de
      menos: una partida de orcos corrientes se despacha con [Estilo](term:style).
    en: >-
      Measure the route with a travel clock and give it the best scenes. Fights matter least: a band
      of common orcs is dispatched with [Style](term:style).
growth:
  - es: >-
      El Arcano 4 es para un puñado de magos viejísimos; los demás sois caminantes. Un rey enardece
      a sus jinetes con Llaves de Liderazgo o Persuasión, y ellos pueden tirar para quedarse atrás
      (§4.8).
    en: >-
      Arcane 4 is for a handful of very old wizards; everyone else is a wayfarer. A king fires up
      his riders with Keys in Leadership or Persuasion, and they may roll to hang back (§4.8).
example:
  es: >-
    Cruzar la turbera llena una porción del reloj. Esa noche, algo canta entre los juncos con la voz
    de tu madre: no hay espada que valga, y tiras para absorber el Daño Espiritual.
  en: >-
    Crossing the peat bog fills a slice of the clock. That night something sings among the reeds in
    your mother’s voice: no sword will help, and you roll to soak the Spiritual Damage.
