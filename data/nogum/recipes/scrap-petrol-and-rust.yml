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
      El DJ usará mucho el [daño ambiental](module:environmental-damage), porque hay radiación por
      todas partes.
    en: >-
      The GM will often use [environmental damage](module:environmental-damage), as radiation is
      everywhere.
  - es: >-
      Tened también a mano la tabla de [fallos de equipo](page:problem-tables#equipment-failures),
      para las pifias que afecten a un aparato. Saldrá a menudo, ya que se pifia con un
      {=card black-comedy fumble} natural (§A.3.1).
    en: >-
      Keep the [equipment failures](page:problem-tables#equipment-failures) table to hand too, for
      fumbles that affect gear. It will see plenty of use, since a natural
      {=card black-comedy fumble} is a fumble (§A.3.1).
growth:
  - es: >-
      Para mandar en el yermo, compra Llaves de Intimidación o de Recursos, y cuenta con que los
      demás tiren para resistirse (§4.8). Ganarás muchas más posesiones que niveles.
    en: >-
      To rule the wasteland, buy Keys in Intimidation or Resources, and expect others to roll to
      resist (§4.8). You will gain far more possessions than levels.
example:
  es: >-
    Es vuestra segunda escena en el cráter, así que ya os hace 2 de daño. Intentas arrancar el buggy
    y el dado rojo marca 2: pifia. En la tabla sale otro 2, y el depósito está seco.
  en: >-
    This is your second scene in the crater, so it now deals you 2 damage. You try to start the
    buggy and the red die shows 2: a fumble. The table gives another 2, and the tank is dry.
