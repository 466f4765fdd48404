number: 10
name:
  es: Chatarra, gasolina y óxido
  en: Scrap, Petrol and Rust
genre: {es: Postapocalipsis, en: Post-apocalypse}
world:
  es: Tras el fin de la civilización, un bidón lleno es motivo de guerra.
  en: After the end of civilisation, a full jerrycan is grounds for war.
card: black-comedy
modules: [problem-tables, environmental-damage]
tables: [equipment-failures]
settings: [post-apocalypse]
items: [geiger-counter, gas-mask, dune-buggy]
ceiling: {physical: 2, mental: 1, social: 1, technical: 2, arcane: 2}
play:
  - es: >-
      Todo está remendado y se rompe a menudo. De eso se encarga la banda de pifia ancha de la
      tarjeta, {=card black-comedy fumble} en el dado (§A.3.1); si la pifia pilla a un aparato de
      por medio, consulta su tabla de fallos.
    en: >-
      Everything is patched up and often breaks. The card’s wide fumble band, {=card black-comedy
      fumble} on the die, sees to that (§A.3.1); if a device is caught up in the fumble, consult the
      failure table.
  - es: La radiación es una amenaza permanente, y se lleva como daño ambiental.
    en: Radiation is a standing threat, and is run as environmental damage.
growth:
  - es: >-
      Se prospera acumulando combustible, más que niveles. Un caudillo del yermo manda con Llaves de
      Intimidación y Recursos, y sus víctimas aún pueden plantarle cara con una tirada (§4.8).
    en: >-
      You get on by hoarding fuel rather than levels. A wasteland chief rules through Keys in
      Intimidation and Resources, and his victims may still stand up to him with a roll (§4.8).
example:
  es: >-
    Es vuestra segunda escena en el cráter, así que ya os hace 2 de daño. Intentas arrancar el buggy
    y el dado rojo marca 2: pifia. En la tabla sale otro 2, y el depósito está seco.
  en: >-
    This is your second scene in the crater, so it now deals you 2 damage. You try to start the
    buggy and the red die shows 2: a fumble. The table gives another 2, and the tank is dry.
