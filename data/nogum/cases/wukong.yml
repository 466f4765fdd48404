name: {es: «Wukong», en: “Wukong”}
concept:
  es: "Un artista marcial de Rejilla 5, el último de su pueblo."
  en: "A Grid 5 martial artist, the last of his people."
order: 4
recipe: 17
card: realist
zoom: lethal
bars:
  - {name: {es: Ki, en: Ki}, bar: spiritual}
arcane_at_table: true
experience:
  grid: {physical: 5, arcane: 5}
skills: [dexterity, acrobatics, vigour, fortitude, brawling, wits, alertness, gift, projection]
signatures:
  - {discipline: brawling, name: {es: Ráfaga de puños, en: Flurry of fists}}
  - {discipline: projection, name: {es: Onda de ki, en: Ki wave}}
borrowed_keys:
  - es: La energía de todo un planeta, durante una escena.
    en: A whole planet’s energy, for one scene.
printed:
  points: 14
  reason:
    es: >-
      Allí su línea de Arcano figura con 5 puntos, y Don, Proyección y una Firma cuestan 4. La ficha
      es legal: el punto que sobra puede ir a una habilidad más.
    en: >-
      There his Arcane line is put at 5 points, whereas Gift, Projection and one Signature cost 4.
      The sheet is legal, and the spare point could buy one more skill.
notes:
  - es: >-
      En su grupo todos empiezan siendo maestros. Físico 5 y Arcano 5 son
      [experiencia de salida](term:starting-experience) y no se cargan a ningún monedero
      ([criterio nuestro](ruling:wukong)). Sus rivales están a su altura, de modo que no ha comprado
      Llaves.
    en: >-
      Everyone in his group starts as a master. Physical 5 and Arcane 5 are
      [starting experience](term:starting-experience), charged to neither purse
      ([our ruling](ruling:wukong)). His opponents are on his level, so he has bought no Keys.
  - es: >-
      Entre iguales, el nivel no aumenta el daño: un puñetazo hace Daño {=combat.unarmed_damage}.
      Con ataque y defensa a {=+character.steps.signature} en [](card:realist), hiere más o menos
      uno de cada siete ataques. Las peleas son largas, pero cada impacto es serio: con zoom Letal
      llena al menos uno de los {=combat.blocks} bloques.
    en: >-
      Between equals, level adds nothing to damage, and a punch deals Damage
      {=combat.unarmed_damage}. With attack and defence both at {=+character.steps.signature} on
      [](card:realist), about one attack in seven does harm. Fights run long, but every hit is
      serious: at the Lethal zoom it fills at least one of the {=combat.blocks} blocks.
  - es: >-
      Un golpe más fuerte, o que no se pueda esquivar, hay que prepararlo durante la escena. Si el
      planeta entero le presta su ki, es una [Llave de un momento](term:borrowed-key): se apunta a
      lápiz, no cuesta nada y se borra al acabar la escena.
    en: >-
      A stronger blow, or one that cannot be dodged, has to be set up during the scene. If the whole
      planet lends him its ki, that is a [momentary Key](term:borrowed-key). It is free, goes on the
      sheet in pencil and is rubbed out when the scene ends.
