number: 2
name:
  es: Barro, ratas y herejía
  en: Mud, Rats and Heresy
also:
  es: Me curaron el brazo y ahora soy psicópata
  en: They Healed My Arm and Now I Am a Psychopath
genre: {es: Fantasía de barro y plaga, en: Mud-and-plague fantasy}
world:
  es: >-
    Baja fantasía en un país donde lo único bien repartido son la miseria y la peste.
  en: >-
    Low fantasy, in a land where only poverty and plague are shared out fairly.
card: nightmare
bars:
  - name: {es: Corrupción, en: Corruption}
    bar: spiritual
modules: [problem-tables, custom-bars]
tables: [disease, madness, lost-corruption]
settings: [dungeon]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 3}
play:
  - es: >-
      Contad con que las cosas salgan mal: el optimismo es bajo y están en juego las tablas de
      [locura](page:problem-tables#madness) y de [enfermedad](page:problem-tables#disease).
    en: >-
      Expect things to go badly: optimism is low, and the [madness](page:problem-tables#madness) and
      [disease](page:problem-tables#disease) tables are in play.
  - es: >-
      La barra Espiritual se llama Corrupción. Cada vez que usas el Arcano recibes
      {=chest.corruption_damage} de Daño Espiritual. Si la barra se llena, el personaje pasa a manos
      del DJ, siempre que lo hayáis pactado (§0.7).
    en: >-
      The Spiritual bar is called Corruption. Every time you use Arcane, you take
      {=chest.corruption_damage} Spiritual Damage. If the bar fills, the character passes to the GM,
      provided that you have agreed to this (§0.7).
growth:
  - es: >-
      Para pasar del nivel 2 no hay más camino que el Arcano, y se paga en Corrupción. Si quieres
      arrastrar multitudes, compra Llaves de Intimidación o Liderazgo. Cada persona conserva su
      tirada para resistirse (§4.8).
    en: >-
      Arcane is the only road past level 2, and Corruption is its price. If you want to sway crowds,
      buy Keys in Intimidation or Leadership. Each person still gets a roll to resist (§4.8).
example:
  es: >-
    El barbero cierra con un ensalmo la herida de su amiga. Funciona, y él marca 1 de Corrupción. Al
    anochecer, tras diez horas de lluvia, el DJ pide una tirada en la tabla de enfermedad.
  en: >-
    The barber closes his friend’s wound with a charm. It works, and he marks 1 Corruption. At dusk,
    after ten hours of rain, the GM calls for a roll on the disease table.
