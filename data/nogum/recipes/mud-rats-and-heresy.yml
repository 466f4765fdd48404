number: 2
name:
  es: Barro, ratas y herejía
  en: Mud, Rats and Heresy
also:
  es: Me curaron el brazo y ahora soy psicópata
  en: They Healed My Arm and Now I Am a Psychopath
genre: {es: Fantasía de barro y plaga, en: Mud-and-plague fantasy}
world:
  es: Gente sin un cobre en una tierra podrida, donde el agua del pozo mata más que los monstruos.
  en: Penniless folk in a rotten land, where the well water kills more than the monsters do.
card: nightmare
bars:
  - name: {es: Corrupción, en: Corruption}
    bar: spiritual
modules: [problem-tables, custom-bars]
tables: [disease, madness, lost-corruption]
settings: [dungeon]
ceiling: {physical: 2, mental: 2, social: 1, technical: 2, arcane: 3}
play:
  - es: La suerte está en vuestra contra, y el DJ tiene a mano las tablas de enfermedad y de locura.
    en: Luck is against you, and the GM keeps the disease and madness tables to hand.
  - es: >-
      Toda magia mancha: recurrir al Arcano te hace {=chest.corruption_damage} de Daño Espiritual,
      que va a tu Corrupción. Con la barra completa, el DJ se queda con tu personaje, siempre que lo
      hayáis acordado antes (§0.7).
    en: >-
      All magic stains: drawing on Arcane deals you {=chest.corruption_damage} Spiritual Damage,
      which goes to your Corruption. With that bar full, the GM takes over your character, provided
      that you agreed to this beforehand (§0.7).
growth:
  - es: >-
      Solo la hechicería llega a 3, y ya sabes lo que cobra. Azuzar a una muchedumbre se hace con
      Llaves de Liderazgo o Intimidación, y cada oyente puede resistirse (§4.8).
    en: >-
      Only sorcery reaches 3, and you know what it charges. Whipping up a crowd takes Keys in
      Leadership or Intimidation, and each listener may resist (§4.8).
example:
  es: >-
    El barbero cierra con un ensalmo la herida de su amiga. Funciona, y él marca 1 de Corrupción. Al
    anochecer, tras diez horas de lluvia, el DJ pide una tirada en la tabla de enfermedad.
  en: >-
    The barber closes his friend’s wound with a charm. It works, and he marks 1 Corruption. At dusk,
    after ten hours of rain, the GM calls for a roll on the disease table.
