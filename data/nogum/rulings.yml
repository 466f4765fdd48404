# Where the original is silent or at odds with itself. `kind` is slip, conflict or gap.
rulings:
  - id: wounds
    name: {es: La penalización por heridas, en: The penalty for wounds}
    kind: slip
    section: "6.6"
    original:
      es: Las tablas dan −1 y −3, pero al hablar de las lacras se menciona dos veces un −2 que se va con la cura.
      en: The tables give −1 and −3, yet two passages on flaws mention a −2 that healing removes.
    ruling:
      es: >-
        Valen las tablas: {=+combat.wounds.first} con un bloque lleno y, en su lugar,
        {=+combat.wounds.second} con dos. Las penalizaciones de barras distintas se suman.
      en: >-
        The tables stand: {=+combat.wounds.first} with one block full, and {=+combat.wounds.second}
        in its place with two. Penalties from different bars are added together.
  - id: wukong
    name: {es: Los puntos de Wukong, en: Wukong’s points}
    kind: slip
    section: "9.5"
    original:
      es: Anota 5 puntos en su línea de Arcano y 14 en total. No pone precio a su Rejilla.
      en: It writes 5 points on his Arcane line and 14 in all. It puts no price on his Grid.
    ruling:
      es: >-
        Don, Proyección y una Firma suman 4, de modo que [Wukong](case:wukong) gasta 13 y le sobra
        uno. Sus niveles cuentan como experiencia de salida.
      en: >-
        Gift, Projection and one Signature come to 4, so [Wukong](case:wukong) spends 13 and has one
        left over. His levels count as starting experience.
  - id: exponents
    name: {es: El alcance de cada nivel, en: The reach of each level}
    kind: slip
    section: "A.10"
    original:
      es: En el texto del que partimos, dos tablas han perdido los exponentes y se lee «×104» o «×106».
      en: In the text that we worked from, two tables have lost their exponents and read “×104” or “×106”.
    ruling:
      es: "Cada nivel multiplica por {=grid.factor}: ×{=reach 3}, ×{=reach 4}, ×{=reach 5} y ×{=reach 6}."
      en: "Each level multiplies by {=grid.factor}: ×{=reach 3}, ×{=reach 4}, ×{=reach 5} and ×{=reach 6}."
  - id: flaws
    name: {es: Lo que da una lacra, en: What a flaw gives}
    kind: conflict
    section: "5.8"
    original:
      es: >-
        Dice que las lacras no tienen cifra y deja a ojo los puntos que devuelven, pero la de Viper
        es un −1 y le da uno.
      en: >-
        It says that flaws have no number and leaves their refund to judgement, yet Viper’s is a −1
        and earns her a point.
    ruling:
      es: >-
        La que deja una herida no lleva número. La que se compra declara en la ficha cuántos puntos
        aporta, como hace [Viper](case:viper).
      en: >-
        One left by a wound has no number. One that is bought states on the sheet how many points it
        brings, as [Viper](case:viper)’s does.
  - id: armour
    name: {es: Las dos clases de armadura, en: The two kinds of armour}
    kind: conflict
    section: "6.2"
    original:
      es: El capítulo de combate trata la protección como un bono; en el Bazar hay piezas que restan daño.
      en: The chapter on combat treats protection as a bonus; in the Bazaar, some pieces subtract damage.
    ruling:
      es: >-
        Existen las dos: un bono a la tirada y una absorción fija, como la de la
        [cota de malla](item:chainmail). La etiqueta Abs del arma limita lo que quitan entre ambas.
      en: >-
        Both exist: a bonus to the roll, and fixed soak such as [chainmail](item:chainmail)’s. The
        weapon’s Soak tag caps what they take off between them.
  - id: outcomes
    name: {es: El orden de los resultados, en: The order of the results}
    kind: gap
    section: "1.3"
    original:
      es: Reparte la regla entre la tirada, el combate y el apéndice.
      en: It spreads the rule over the roll, combat and the appendix.
    ruling:
      es: >-
        Son cinco, de peor a mejor: pifia, fallo, éxito con coste, éxito y crítico. Las bandas se
        miran antes de sumar el bono y pesan más que el total.
      en: >-
        There are five, from worst to best: fumble, failure, success at a cost, success and critical.
        You check the bands before adding the bonus, and they outrank the total.
  - id: anguish
    name: {es: Los dobles de Angustia, en: Doubles on Anguish}
    kind: gap
    section: "1.4"
    original:
      es: Las bandas se comprueban con el número leído, pero esta tarjeta las expresa con dobles.
      en: Bands are checked against the number read, but this card states its own as doubles.
    ruling:
      es: En [](card:anguish) se miran los dos dados. Un 1 y un 7 no son pifia; en [](card:nightmare), sí.
      en: On [](card:anguish) you look at both dice. A 1 and a 7 are no fumble; on [](card:nightmare) they are.
  - id: bonus
    name: {es: Un bono fuera del Ancla, en: A bonus outside the Anchor}
    kind: gap
    section: "2.5"
    original:
      es: Deja en manos de la mesa qué hacer con lo que sobra y si hay tirada cuando falta.
      en: It leaves the table to decide what a surplus buys, and whether a shortfall allows a roll.
    ruling:
      es: >-
        El [tirador](page:roller) tira siempre, con {=+roll.anchor.high} o con {=+roll.anchor.low}.
        En el primer caso indica cuánto ha sobrado; en el segundo, avisa de que decide el DJ.
      en: >-
        The [roller](page:roller) always rolls, at {=+roll.anchor.high} or at {=+roll.anchor.low}. In
        the first case it shows the surplus; in the second, it warns that the GM decides.
  - id: attack
    name: {es: Atacar con coste, en: Attacking at a cost}
    kind: gap
    section: "6.2"
    original:
      es: Su lista de resultados del ataque se salta el éxito con coste, y no ordena las sumas y restas.
      en: Its list of attack results skips success at a cost, and gives no order for adding and subtracting.
    ruling:
      es: >-
        Con coste también se impacta. Al daño del arma súmale {=combat.critical_damage} si el ataque
        es crítico y {=combat.fumble_damage} si la defensa es pifia; la reducción se resta al final.
      en: >-
        An attack at a cost connects too. To the weapon’s damage add {=combat.critical_damage} for an
        attacking critical and {=combat.fumble_damage} for a defending fumble; the reduction comes off last.
  - id: reduction
    name: {es: Cuánto quita una defensa, en: How much a defence removes}
    kind: gap
    section: "6.2"
    original:
      es: Su tabla parte del daño del arma y no nombra el empate entre dos éxitos con coste.
      en: Its table starts from the weapon’s damage, and does not name a tie between two successes at a cost.
    ruling:
      es: >-
        Todo, si iguala o supera el resultado del ataque, sea cual sea. Si sale pero queda por debajo,
        quita {=combat.partial_reduction} del golpe, crítico incluido. Si no sale, nada.
      en: >-
        All of it, if it ties with or beats the attack’s result, whichever that is. If it works but ranks
        lower, it takes {=combat.partial_reduction} off the blow, critical included. Otherwise, nothing.
  - id: tags
    name: {es: Las etiquetas en un empate, en: Tags on a tie}
    kind: gap
    section: "6.3"
    original:
      es: Da prioridad a las etiquetas sobre el empate, pero solo lo ilustra con las de esquiva.
      en: It lets tags prevail over a tie, but illustrates this only with the Dodge tags.
    ruling:
      es: >-
        Rigen todas. Parcial deja pasar al menos {=combat.partial_dodge_damage}; Máx N pone tope a la
        reducción; Nula impide tirar. Difícil ({=+combat.dodge_modifiers.hard}) y Fácil
        ({=+combat.dodge_modifiers.easy}) se suman al bono antes de ceñirlo al Ancla.
      en: >-
        They all bind. Partial lets at least {=combat.partial_dodge_damage} through; Max N caps the
        reduction; None allows no roll. Hard ({=+combat.dodge_modifiers.hard}) and Easy
        ({=+combat.dodge_modifiers.easy}) join the bonus before it is held to the Anchor.
  - id: reaper
    name: {es: Esquivar una Parca, en: Dodging a Reaper}
    kind: gap
    section: "4.5"
    original:
      es: Permite esquivarla si su etiqueta lo admite, sin aclarar qué logra una esquiva a medias.
      en: It may be dodged if its tag allows, but nothing says what a half-successful dodge achieves.
    ruling:
      es: >-
        Si estás por debajo de su nivel, solo te salva una esquiva que empate o gane. A su nivel es
        Daño {=pricing.max_damage}, con sus etiquetas. Por encima no te hace nada.
      en: >-
        Below its level, only a dodge that ties or wins saves you. At its level it is Damage
        {=pricing.max_damage}, with its tags. Above, it does nothing to you.
  - id: reaper-defences
    name: {es: Llaves y etiquetas ante una Parca, en: Keys and tags against a Reaper}
    kind: gap
    section: "4.5"
    original:
      es: No aclara si una Llave del defensor cuenta para su nivel, ni qué pasa con una Parca de esquiva Parcial.
      en: It leaves open whether a defender's Key counts towards their level, and what a Partial dodge does to a Reaper.
    ruling:
      es: >-
        Cuenta la Llave con la que absorbes, no aquella con la que esquivas. Una esquiva Parcial que
        empate o gane te libra de la Parca, pero te llevas {=combat.partial_dodge_damage} de daño.
      en: >-
        A Key that you soak with counts; one that you dodge with does not. A Partial dodge that ties
        or wins saves you from the Reaper, but you take {=combat.partial_dodge_damage} damage.
  - id: fixed-soak
    name: {es: Cuándo cuenta la absorción fija, en: When fixed soak counts}
    kind: gap
    section: "6.2"
    original:
      es: No dice si hay que elegir absorber para que una armadura reste daño.
      en: It does not say whether you must choose to soak for armour to subtract damage.
    ruling:
      es: >-
        Cuenta siempre que lo permita la etiqueta Abs, también si esquivas. Se resta al final, así
        que puede parar lo que deja pasar una esquiva Parcial.
      en: >-
        It counts whenever the Soak tag allows, even if you dodge. It comes off last, so it can stop
        what a Partial dodge lets through.
  - id: social-damage
    name: {es: Absorber el daño social, en: Soaking social damage}
    kind: gap
    section: "6.5"
    original:
      es: El Bazar usa Abs Mente, Voluntad y Reputación, que faltan en la lista de etiquetas del combate.
      en: The Bazaar uses Soak Mind, Will and Reputation, which the list of combat tags lacks.
    ruling:
      es: >-
        Las tres dicen con qué resistes y funcionan como Abs Total. El daño social va a la barra Mental,
        salvo que la mesa le haya dado otra.
      en: >-
        All three name what you resist with, and work as Soak Full. Social damage goes to the Mental bar,
        unless the table has given it another.
  - id: mixed-cards
    name: {es: Iniciativa con varias tarjetas, en: Initiative on mixed cards}
    kind: gap
    section: "8.3"
    original:
      es: Admite una tarjeta por personaje, pero una suma y un solo dado no dan totales comparables.
      en: It allows a card for each character, but a sum and a single die do not give comparable totals.
    ruling:
      es: >-
        La iniciativa la tiran todos con la tarjeta de la escena. En un enfrentamiento, cada cual lee la
        suya y se comparan los resultados.
      en: >-
        Everyone rolls initiative on the scene’s card. In a clash, each side reads its own and the
        results are compared.
  - id: access
    name: {es: Hasta dónde llega el esfuerzo, en: How far effort reaches}
    kind: gap
    section: "5.6"
    original:
      es: Concede el esfuerzo una vez por arco, sin decir cómo consta en una ficha recién hecha.
      en: It grants effort once an arc, without saying how that shows on a new sheet.
    ruling:
      es: >-
        Solo Recursos +1 y +2 pueden estirarse, un escalón de Acceso y para un único objeto. El
        expediente señala cuál es.
      en: >-
        Only Resources +1 and +2 can stretch, by one step of Access and for a single item. The case file
        names that item.
