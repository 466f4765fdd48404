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
      Las escenas que importan ocurren en ruta, y el avance se mide con un [reloj de
      viaje](module:clocks). Se combate poco; para la tropa enemiga basta el [Estilo](term:style).
    en: >-
      The scenes that matter happen on the road, and a [travel clock](module:clocks) measures your
      progress. Fighting takes second place, and [Style](term:style) will do for the enemy’s rank
      and file.
  - es: >-
      Lo que se pone a prueba es el aguante del espíritu. La Sombra, que da nombre a la barra
      Espiritual, ataca con Daño Espiritual y Abs: Voluntad. Esa absorción se tira con Entereza
      ([criterio nuestro](ruling:soak-skill)).
    en: >-
      The real test is how long your spirit holds. The Shadow, which gives the Spiritual bar its
      name, attacks with Spiritual Damage and Soak: Will. You roll Fortitude for that soak ([our
      ruling](ruling:soak-skill)).
growth:
  - es: >-
      Solo unos pocos magos, todos antiquísimos, tienen Arcano 4. El don de mando no sube la
      Rejilla: se compra en Llaves de Persuasión o Liderazgo, y quien recibe la orden puede tirar
      para negarse (§4.8).
    en: >-
      Only a few wizards, all of great age, have Arcane 4. A gift for command raises no Grid level.
      It is bought as Keys in Persuasion or Leadership, and whoever is given an order may roll to
      refuse (§4.8).
example:
  es: >-
    Cruzar la turbera llena una porción del reloj. Esa noche, algo canta entre los juncos con la voz
    de tu madre: no hay espada que valga, y tiras para absorber el Daño Espiritual.
  en: >-
    Crossing the peat bog fills a slice of the clock. That night something sings among the reeds in
    your mother’s voice: no sword will help, and you roll to soak the Spiritual Damage.
