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
      Antes de crear un hechicero, pactad si el DJ se queda con quien llene su barra Espiritual
      (§0.7). Aquí se llama Corrupción, y sube deprisa: {=chest.corruption_damage} de Daño
      Espiritual por cada uso del Arcano.
    en: >-
      Before anyone makes a sorcerer, agree whether the GM takes over a character whose Spiritual
      bar fills (§0.7). Here it is called Corruption, and it climbs fast: {=chest.corruption_damage}
      Spiritual Damage for every use of Arcane.
  - es: >-
      Los demás tampoco lo tienen fácil, entre el optimismo bajo y las tablas de
      [locura](page:problem-tables#madness) y de [enfermedad](page:problem-tables#disease).
    en: >-
      The rest of you have it hard too, what with low optimism and the
      [madness](page:problem-tables#madness) and [disease](page:problem-tables#disease) tables.
growth:
  - es: >-
      Una multitud se resiste persona a persona (§4.8), aunque tengas Llaves de Intimidación o
      Liderazgo. Si aspiras al nivel 3, tendrá que ser en Arcano.
    en: >-
      A crowd resists person by person (§4.8), even if you have Keys in Intimidation or Leadership.
      If you are after level 3, it will have to be in Arcane.
example:
  es: >-
    El barbero cierra con un ensalmo la herida de su amiga. Funciona, y él marca 1 de Corrupción. Al
    anochecer, tras diez horas de lluvia, el DJ pide una tirada en la tabla de enfermedad.
  en: >-
    The barber closes his friend’s wound with a charm. It works, and he marks 1 Corruption. At dusk,
    after ten hours of rain, the GM calls for a roll on the disease table.
