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
      Su mejor baza no está comprada. Un golpe más fuerte, o que no se pueda esquivar, se prepara
      durante la escena como [Llave de un momento](term:borrowed-key). Por eso el ki que le presta
      el planeta va a lápiz: es gratis y se borra al acabar la escena.
    en: >-
      His best weapon is not a purchase. A stronger blow, or one that cannot be dodged, is set up
      during the scene as a [momentary Key](term:borrowed-key). That is why the ki that the planet
      lends him is in pencil: it is free, and is rubbed out when the scene ends.
  - es: >-
      Sin ella, tiene que llenar a puñetazos los {=combat.blocks} bloques del zoom Letal. Cada golpe
      hace Daño {=combat.unarmed_damage}, porque entre iguales el nivel no lo aumenta. Le llevará
      tiempo: con ataque y defensa a {=+character.steps.signature} en [](card:realist), hiere más o
      menos uno de cada siete ataques.
    en: >-
      Without one, he has to punch through the {=combat.blocks} blocks of the Lethal zoom. Each
      punch deals Damage {=combat.unarmed_damage}, since level adds nothing between equals. It will
      take a while: with attack and defence both at {=+character.steps.signature} on
      [](card:realist), about one attack in seven does harm.
  - es: >-
      No tiene Llaves propias, porque sus rivales están a su altura. Físico 5 y Arcano 5 no se
      cargan a ningún monedero ([criterio nuestro](ruling:wukong)): son [experiencia de
      salida](term:starting-experience), en un grupo que empieza con maestros.
    en: >-
      He has no Keys of his own, as his opponents are on his level. Physical 5 and Arcane 5 are
      charged to neither purse ([our ruling](ruling:wukong)): they are [starting
      experience](term:starting-experience), in a group that begins as masters.
