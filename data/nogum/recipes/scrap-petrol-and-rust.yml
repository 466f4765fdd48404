number: 10
name:
  es: Chatarra, gasolina y óxido
  en: Scrap, Petrol and Rust
genre: {es: Postapocalipsis, en: Post-apocalypse}
world:
  es: >-
    Un yermo postapocalíptico donde falta de todo y lo poco que hay está remendado.
  en: >-
    A post-apocalyptic wasteland where everything is scarce and what there is has been patched.
card: black-comedy
modules: [problem-tables, environmental-damage]
tables: [equipment-failures]
settings: [post-apocalypse]
items: [geiger-counter, gas-mask, dune-buggy]
ceiling: {physical: 2, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      Las máquinas fallan mucho. La banda de pifia es ancha, un {=card black-comedy fumble} natural
      (§A.3.1), y si la pifia afecta a tu equipo tiras en la tabla de [fallos de
      equipo](page:problem-tables#equipment-failures).
    en: >-
      Machines let you down a lot. The fumble band is wide, a natural {=card black-comedy fumble}
      (§A.3.1), and if a fumble affects your gear you roll on the [equipment
      failures](page:problem-tables#equipment-failures) table.
  - es: >-
      La radiación es una amenaza constante. Resolvedla con el módulo de [daño
      ambiental](module:environmental-damage).
    en: >-
      Radiation is a constant threat. Handle it with the [environmental
      damage](module:environmental-damage) module.
growth:
  - es: >-
      Con techos tan bajos, prosperar consiste sobre todo en tener más cosas. Se manda por el miedo
      (Llaves de Intimidación) o por la despensa (Llaves de Recursos). En ambos casos, los demás
      pueden tirar para resistirse (§4.8).
    en: >-
      With ceilings this low, getting on mostly means owning more. People rule through fear (Keys in
      Intimidation) or through the stores (Keys in Resources). Either way, others still roll to
      resist (§4.8).
example:
  es: >-
    Es vuestra segunda escena en el cráter, así que ya os hace 2 de daño. Intentas arrancar el buggy
    y el dado rojo marca 2: pifia. En la tabla sale otro 2, y el depósito está seco.
  en: >-
    This is your second scene in the crater, so it now deals you 2 damage. You try to start the
    buggy and the red die shows 2: a fumble. The table gives another 2, and the tank is dry.
