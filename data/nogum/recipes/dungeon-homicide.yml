number: 1
name: {es: Gestión de homicidios en mazmorra, en: Dungeon Homicide Management}
also:
  es: Clases, razas y combos
  en: Classes, Races and Combos
genre: {es: La mazmorra y la estepa, en: The dungeon and the steppe}
world:
  es: >-
    Aventureros sin oficio conocido bajan a un subterráneo habitado y suben con todo lo que brilla.
  en: >-
    Adventurers of no fixed trade go down an inhabited hole and come up with everything that shines.
card: epic
other_cards:
  - card: unleashed-pulp
    when: {es: para que alguna victoria pase factura, en: so that some victories send a bill}
zoom: tactical
settings: [dungeon]
items: [longsword, fireball, chainmail]
ceiling: {physical: 3, mental: 2, social: 1, technical: 2, arcane: 4}
play:
  - es: >-
      Los héroes tienen la suerte de cara y las salas se despejan deprisa. Trasgos, esqueletos y
      demás morralla están por debajo de vuestro nivel, así que caen con una tirada de
      [Estilo](term:style) (§3.5).
    en: >-
      Luck is on the heroes’ side and rooms are cleared briskly. Goblins, skeletons and other rabble
      are below your level, so they fall to a [Style](term:style) roll (§3.5).
  - es: >-
      La magia es artillería y no da sorpresas. Para usarla necesitas un punto en el Arcano, por la
      rama de Don y Proyección, y compras cada hechizo con Llaves, como un [permiso](term:permit)
      (§4.7). Al funcionar siempre que quieres, se paga Completo. En combate, trátalo como un arma
      más: por ejemplo, Daño 2 con Esquiva Parcial.
    en: >-
      Magic is artillery and springs no surprises. To use it you need a point in Arcane, along the
      Gift and Projection branch, and you buy each spell with Keys, as a [permit](term:permit)
      (§4.7). As it works whenever you like, it is priced Complete. In a fight, treat it as one more
      weapon: Damage 2 with a Partial dodge, say.
growth:
  - es: >-
      Con Arcano 4 derribas murallas; con Físico 3 vacías un barrio tú solo. El carisma de bardos y
      paladines se compra en Llaves de Persuasión, Seducción o Liderazgo, y su público suele
      conservar la tirada de resistencia (§4.8). Hechizar a alguien ya es cosa del Arcano.
    en: >-
      At Arcane 4 you bring down city walls; at Physical 3 you empty a district single-handed. The
      charisma of bards and paladins is bought as Keys in Persuasion, Seduction or Leadership, and
      their audience normally keeps its resistance roll (§4.8). Bewitching someone is a matter for
      Arcane.
example:
  es: >-
    Seis esqueletos guardan la bodega. La bárbara, de Físico 2, solo tira para ver con cuánto garbo
    los desmonta. El ogro del fondo es de su nivel: con él empieza el combate de verdad.
  en: >-
    Six skeletons guard the cellar. The barbarian, at Physical 2, rolls only to see how gracefully
    she takes them apart. The ogre at the back is her level: with him the real fight begins.
