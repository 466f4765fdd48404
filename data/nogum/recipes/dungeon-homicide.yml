number: 1
name: {es: Gestión de homicidios en mazmorra, en: Dungeon Homicide Management}
also:
  es: Clases, razas y combos
  en: Classes, Races and Combos
genre: {es: La mazmorra y la estepa, en: The dungeon and the steppe}
world:
  es: >-
    Fantasía de toda la vida: bajo tierra hay monstruos y tesoros, y un grupo de aventureros va a
    por ambos.
  en: >-
    Fantasy of the classic kind: there are monsters and treasure underground, and a party of
    adventurers is after both.
card: epic
other_cards:
  - card: unleashed-pulp
    when:
      es: >-
        si queréis que algunas victorias tengan un coste
      en: >-
        if you want some victories to come at a cost
zoom: tactical
settings: [dungeon]
items: [longsword, fireball, chainmail]
ceiling: {physical: 3, mental: 2, social: 1, technical: 2, arcane: 4}
play:
  - es: >-
      Si quieres llevar un mago, reserva Llaves: cada hechizo es un [permiso](term:permit) a precio
      Completo (§4.7), fiable y sin límite de usos. Pon etiquetas de arma a los de ataque, como Daño
      2 y Esq: Parcial. Necesitas también un punto en Arcano (Don, y de ahí a Proyección).
    en: >-
      To play a wizard, set Keys aside: each spell is a [permit](term:permit) at the Complete price
      (§4.7), dependable and cast at will. Give attack spells weapon tags, such as Damage 2 and
      Dodge: Partial. You also need one point in Arcane (Gift, leading to Projection).
  - es: >-
      Contra los monstruos de nivel inferior basta el [Estilo](term:style) (§3.5). Con eso y el
      optimismo alto, los combates duran poco.
    en: >-
      [Style](term:style) is enough for monsters of a lower level (§3.5). With that and the high
      optimism, fights are soon over.
growth:
  - es: >-
      Para imponerte a alguien tienes dos vías. Las Llaves de Liderazgo, Persuasión o Seducción
      suelen dejarle una tirada para resistirse (§4.8). Hechizarlo es cosa de Arcano (§4.7), que
      puede crecer hasta la escala de un asedio. Físico se queda en la de un barrio.
    en: >-
      There are two ways to bend someone to your will. Keys in Leadership, Persuasion or Seduction
      usually leave them a roll to resist (§4.8). Charm spells are Arcane (§4.7), which can grow to
      the scale of a siege. Physical stops at that of a district.
example:
  es: >-
    Brunilda, de Físico 2, tumba sin remedio al sectario de nivel 1 que vigila el pozo; tira Estilo
    para ver cómo. Del pozo sale un basilisco de Físico 2. Con él hay iniciativa, ataques y
    defensas.
  en: >-
    Brunilda, at Physical 2, is bound to floor the level 1 cultist watching the well; she rolls
    Style to see how. Out of the well comes a Physical 2 basilisk. That means initiative, attacks
    and defences.
