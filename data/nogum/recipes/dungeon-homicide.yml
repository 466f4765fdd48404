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
      El optimismo es alto y los combates duran poco. Los monstruos de nivel inferior al del grupo
      se despachan con [Estilo](term:style) (§3.5).
    en: >-
      Optimism is high and fights are soon over. Monsters below the party’s level are dealt with by
      [Style](term:style) (§3.5).
  - es: >-
      La magia es fiable y sirve para atacar. Necesitas un punto en Arcano (Don, y de ahí a
      Proyección). Cada hechizo es un [permiso](term:permit) que compras con Llaves (§4.7), a precio
      Completo porque lo lanzas a voluntad. Los de ataque llevan etiquetas, como un arma: por
      ejemplo, Daño 2 y Esq: Parcial.
    en: >-
      Magic is dependable and made for attack. You need one point in Arcane (Gift, leading to
      Projection). Each spell is a [permit](term:permit) bought with Keys (§4.7), at the Complete
      price because you cast it at will. Attack spells have tags, as weapons do: Damage 2 and Dodge:
      Partial, say.
growth:
  - es: >-
      Con Físico 3 actúas sobre un barrio entero, y con Arcano 4, a la escala de un asedio. Hechizar
      a alguien también es Arcano (§4.7). El carisma se compra con Llaves de Liderazgo, Persuasión o
      Seducción, y el oyente suele poder tirar para resistirse (§4.8).
    en: >-
      Physical 3 works on the scale of a district, and Arcane 4 on that of a siege. Charm spells are
      Arcane too (§4.7). Charisma is bought as Keys in Leadership, Persuasion or Seduction, and the
      listener may usually roll to resist (§4.8).
example:
  es: >-
    Brunilda, de Físico 2, tumba sin remedio al sectario de nivel 1 que vigila el pozo; tira Estilo
    para ver cómo. Del pozo sale un basilisco de Físico 2. Con él hay iniciativa, ataques y
    defensas.
  en: >-
    Brunilda, at Physical 2, is bound to floor the level 1 cultist watching the well; she rolls
    Style to see how. Out of the well comes a Physical 2 basilisk. That means initiative, attacks
    and defences.
