name: {es: «Wukong», en: “Wukong”}
concept:
  es: Único superviviente de su pueblo, y un luchador capaz de partir montañas.
  en: His people's only survivor, and a fighter who can split mountains.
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
    en: A whole planet's energy, for one scene.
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
      En su mesa todos son maestros desde la primera sesión. Los dos niveles 5 son
      [experiencia de salida](term:starting-experience) y no salen de ningún monedero. Tampoco
      compra Llaves, porque sus rivales están a su altura.
    en: >-
      At his table everyone is a master from the first session. Both level 5s are
      [starting experience](term:starting-experience), and come out of neither purse. He buys no
      Keys either, because his rivals are his equals.
  - es: >-
      Y entre iguales la escala no cuenta: su puñetazo hace Daño 1, como el de cualquiera. Si ataque
      y defensa tiran con {=+character.steps.signature} en [](card:realist), hiere más o menos un
      golpe de cada siete, y con vida Letal cada uno llena al menos un bloque. El duelo es una larga
      serie de paradas en la que cualquier descuido pesa.
    en: >-
      And between equals, scale drops out: his punch is Damage 1, like anyone's. With attack and
      defence both at {=+character.steps.signature} on [](card:realist), about one blow in seven
      does harm, and on Lethal health each of those fills at least a block. The duel is a long run
      of parries in which any slip tells.
  - es: >-
      Un golpe más fuerte, o imposible de esquivar, tiene que ganárselo en la escena. El ki que le
      cede el planeta es una [Llave de un momento](term:borrowed-key): se anota a lápiz y es gratis.
    en: >-
      A stronger blow, or one that cannot be dodged, has to be earned in the scene. The ki that the
      planet gives him is a [momentary Key](term:borrowed-key), pencilled in and free.
