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
  - id: rounds
    name: {es: Rondas y turnos, en: Rounds and turns}
    kind: gap
    section: "6.1"
    original:
      es: Habla de rondas, de turnos y de acciones extra, pero no los define ni dice si se repite la iniciativa.
      en: It speaks of rounds, turns and extra actions, but defines none, nor says whether initiative is rolled again.
    ruling:
      es: >-
        En cada ronda, todos tienen un turno: una acción y un movimiento, en el orden que quieran.
        Hablar es gratis. La iniciativa se tira una vez por combate, y quien llega tarde la tira al
        entrar. Un grupo de rivales iguales puede compartir tirada. Moverse, ayudar y huir valen con
        cualquier guardia.
      en: >-
        In each round everyone has one turn: an action and a move, in either order. Talking is free.
        Initiative is rolled once a fight, and a latecomer rolls on arriving. A group of identical
        foes may share one roll. Any guard lets you move, help or flee.
  - id: defences
    name: {es: Cuántas veces te defiendes, en: How often you defend}
    kind: conflict
    section: "6.2"
    original:
      es: Concede una reacción por ataque, pero vende un implante para reaccionar a dos ataques en un turno.
      en: It grants one reaction to each attack, yet sells an implant for reacting to two attacks in a turn.
    ruling:
      es: >-
        Te defiendes de cada ataque, sean los que sean en la ronda, y no gastas tu acción. Si alguien
        te ataca dos veces en un mismo turno, solo puedes esquivar uno de los golpes, salvo que lleves
        el [dilatador](item:slow-time-implant); el otro puedes absorberlo.
      en: >-
        You defend against every attack, however many the round brings, and it takes no action. If
        someone attacks you twice in one turn you may dodge only one blow, unless you have the
        [Time Dilator](item:slow-time-implant); you may soak the other.
  - id: range
    name: {es: Distancias y movimiento, en: Range and movement}
    kind: gap
    section: "6.1"
    original:
      es: Considera difícil un tiro lejano y tiene heridas que frenan, pero no mide distancias.
      en: It treats a long shot as hard, and has wounds that slow you, but measures no distance.
    ruling:
      es: >-
        Se está al lado, cerca (en la misma sala o a pocas zancadas) o lejos. Un movimiento te lleva de
        una distancia a la siguiente, y con tu acción puedes hacer otro. Para golpear hay que estar al
        lado. Los disparos, los hechizos y las palabras llegan cerca sin modificador, y lejos con
        {=+roll.difficulties.hard}. Con medio movimiento, moverte una vez te ocupa todo el turno.
      en: >-
        Someone is close, near (in the same room, or a few strides off) or far. A move takes you from
        one distance to the next, and your action can be a second move. A blow needs you close. Shots,
        spells and words reach near with no modifier, and far at {=+roll.difficulties.hard}. At half
        movement, one move takes your whole turn.
  - id: fleeing
    name: {es: Huir, en: Fleeing}
    kind: gap
    section: "6.1"
    original:
      es: Hay poderes que permiten huir sin tirar, pero no explica cómo huyen los demás.
      en: Some powers let you flee without a roll, but it does not say how anyone else does.
    ruling:
      es: >-
        Huir es tu acción. Si nadie te lo impide, sales del combate. Si alguien te persigue, es una
        [tirada enfrentada](ruling:opposed-rolls) de Atletismo contra el mejor perseguidor; si la
        pierdes, sigues donde estabas. Nadie ataca gratis al que se aleja. De un nivel superior se huye
        sin tirar, pero solo antes de que vaya a por ti.
      en: >-
        Fleeing is your action. If nobody stops you, you leave the fight. If anyone gives chase, make an
        [opposed roll](ruling:opposed-rolls) of Athletics against the best pursuer; lose it, and you stay
        where you were. Nobody gets a free attack on someone who moves away. You can run from a higher
        level with no roll, but only before it comes for you.
  - id: surprise
    name: {es: La sorpresa, en: Surprise}
    kind: gap
    section: "6.1"
    original:
      es: Un golpe por sorpresa no se esquiva, pero no dice cómo se consigue ni cuándo se resuelve.
      en: A surprise blow cannot be dodged, but it does not say how you earn one or when it falls.
    ruling:
      es: >-
        Si hay duda, uno de los que acechan enfrenta su Sigilo a la mejor Alerta del otro bando. Si gana,
        cada atacante oculto hace un ataque con Esq Nula antes de la iniciativa. Después se tira esta y
        empieza la primera ronda.
      en: >-
        If it is in doubt, one of the ambushers makes an opposed roll of Stealth against the other side’s
        best Alertness. On a win, each hidden attacker makes one attack with Dodge: None before initiative.
        Then initiative is rolled, and the first round begins.
  - id: areas
    name: {es: Los ataques de área, en: Attacks on an area}
    kind: gap
    section: "6.2"
    original:
      es: Llama «área» a una esquiva Parcial y también a lo que barre una sala, y no dice cuántas veces se tira.
      en: It calls both a Partial dodge and a room-sized blast an area, and does not say how many rolls there are.
    ruling:
      es: >-
        Esq Parcial no añade blancos. Un ataque de nivel 2 o más que abarque un lugar, como una granada,
        afecta a todos los que estén allí, amigos incluidos. Uno de nivel 1 solo alcanza a varios si su
        descripción lo dice: a los que nombre o, si no concreta, al blanco y a quienes tenga al lado. El
        atacante tira una sola vez y cada blanco se defiende por separado.
      en: >-
        Dodge: Partial adds no targets. An attack of level 2 or more that fills a place, such as a grenade,
        catches everyone there, friends included. A level 1 attack catches several only if its description
        says so: those that it names or, failing that, the target and anyone close to them. The attacker
        rolls once, and each target defends separately.
  - id: opposed-rolls
    name: {es: Las tiradas enfrentadas, en: Opposed rolls}
    kind: gap
    section: "2.5"
    original:
      es: Compara niveles de resultado en los ataques y al mezclar tarjetas, pero no da una regla para otras disputas.
      en: It compares result levels in attacks and on mixed cards, but gives no rule for other contests.
    ruling:
      es: >-
        Funcionan como un ataque. Quien actúa necesita un éxito, y quien se opone lo frustra si iguala o
        supera su nivel de resultado. Si los dos persiguen lo mismo, gana el mejor nivel de resultado; en
        caso de empate, el bono más alto y, después, el protagonista.
      en: >-
        They work as an attack does. Whoever acts needs a success, and whoever resists foils it by matching
        or beating that result level. If both are after the same prize, the better result level wins; a
        tie goes to the higher bonus, and then to the protagonist.
  - id: helping
    name: {es: Ayudar, en: Helping}
    kind: gap
    section: "2.5"
    original:
      es: Da por hecho que la ayuda sube el bono, pero no dice cuánto ni qué cuesta.
      en: It takes for granted that help raises a bonus, but gives no amount and no cost.
    ruling:
      es: >-
        Quien explique cómo ayuda da +1 a una tirada de otro, sin tirar. El DJ decide cuántos
        pueden ayudar a la vez. En combate, ayudar es tu acción. La ayuda no salva un salto de poder: para
        eso, una multitud coordinada puede ser una Llave de un momento (§4.4).
      en: >-
        Anyone who can say how they help gives +1 to one roll of another’s, without rolling. The GM decides
        how many can help at once. In a fight, helping is your action. Help does not bridge a power gap,
        though a crowd acting as one can be a momentary Key (§4.4).
  - id: quick-foes
    name: {es: Armas y casillas de una ficha rápida, en: A quick sheet’s weapons and boxes}
    kind: gap
    section: "7.4"
    original:
      es: No le da arma ni armadura, y nombra tres estados para sus tres casillas, cuando una barra tiene cuatro.
      en: It gives it no weapon or armour, and names three states for its three boxes, where a bar has four.
    ruling:
      es: >-
        Lleva el arma y la protección que el DJ quiera, sin pagarlas. Sin arma hace Daño
        {=combat.unarmed_damage}, que se esquiva y se absorbe con normalidad. Sus casillas son una barra
        Letal: con una marcada está Herido ({=+combat.wounds.first}); con dos, Crítico
        ({=+combat.wounds.second}); con tres, fuera de combate. Lleva otras tres por cada barra en la
        que sufra daño.
      en: >-
        It carries whatever weapon and protection the GM likes, at no price. Unarmed, it deals Damage
        {=combat.unarmed_damage}, dodged and soaked as usual. Its boxes are a Lethal bar: with one marked it
        is Wounded ({=+combat.wounds.first}), with two Critical ({=+combat.wounds.second}), and with three
        out of the fight. It has three more for each other bar that is harmed.
  - id: key-or-weapon
    name: {es: Llave en Armas o arma con Llave, en: "A Key in Weapons, or a weapon with a Key"}
    kind: gap
    section: "4.2"
    original:
      es: Una Llave deja sin tirada a quien queda por debajo, pero un arma solo anula lo que dice. No marca la frontera.
      en: A Key leaves those beneath it no roll, yet a weapon cancels only what it names. It draws no line between them.
    ruling:
      es: >-
        Mira cómo está escrita. Con una Llave en la Disciplina de Armas cuentas un nivel más, y vences sin
        tirar a un rival de tu Rejilla. Si la Llave es una etiqueta del arma, te da tirada contra el nivel
        que indica y anula lo que nombra; todo lo demás se tira.
      en: >-
        Go by how it is written. With a Key in the Weapons Discipline you count a level higher, and beat a
        foe of your own Grid level with no roll. If the Key is one of the weapon’s tags, it gives you a roll
        against the level that it states and cancels what it names; everything else is rolled.
  - id: spell-sphere
    name: {es: En qué Ámbito se mide un hechizo, en: Which Sphere a spell is compared in}
    kind: conflict
    section: "4.7"
    original:
      es: Mide los hechizos en Arcano, asigna cada Llave al Ámbito de su efecto y compara niveles en «el Ámbito del ataque».
      en: It sizes spells in Arcane, files each Key under the Sphere of its effect, and compares levels in “the Sphere of the attack”.
    ruling:
      es: >-
        Quien lanza usa su nivel en Arcano. El blanco usa el del Ámbito que sufre el daño: Físico ante una
        bola de fuego, Mental o Social ante un ataque de esa clase y Arcano ante uno espiritual.
      en: >-
        The caster uses their Arcane level. The target uses their level in the Sphere that takes the harm:
        Physical against a fireball, Mental or Social against an attack of that kind, and Arcane against a
        spiritual one.
  - id: reaper-spell
    name: {es: Un hechizo que llena una sala, en: A spell that fills a room}
    kind: conflict
    section: "4.7"
    original:
      es: Todo hechizo es un permiso, y el que abarca una sala es además una Llave de nivel; pero del que hace daño solo cobra la Parca.
      en: Every spell is a permit, and a room-sized one is a level Key as well; yet for one that deals damage it charges only the Reaper.
    ruling:
      es: Un hechizo que es una Parca paga la Parca, y ningún permiso aparte. Cualquier otro paga el permiso y sus niveles.
      en: A spell that is a Reaper pays for the Reaper, and no permit on top. Any other pays for the permit and its levels.
  - id: spell-access
    name: {es: El Acceso de un hechizo, en: A spell’s Access}
    kind: conflict
    section: "5.6"
    original:
      es: Afirma que los poderes no tienen Acceso, pero se lo pone a los hechizos de mazmorra, como la bola de fuego.
      en: It says that powers have no Access, yet prints one for the dungeon’s spells, such as Fireball.
    ruling:
      es: >-
        Un poder propio no tiene Acceso. Si el Bazar le da uno, como a la [bola de fuego](item:fireball),
        mide lo que cuesta dar con la fórmula, y tus Recursos han de llegar a él.
      en: >-
        A power of your own has no Access. Where the Bazaar gives one, as for [](item:fireball), it measures
        how hard the formula is to come by, and your Resources must reach it.
  - id: soak-skill
    name: {es: "Con qué se absorbe Mente, Voluntad o Reputación", en: "Which skill soaks Mind, Will and Reputation"}
    kind: gap
    section: "6.5"
    original:
      es: Dice que Mente y Voluntad se resisten con una competencia mental, sin nombrarla.
      en: It says that Mind and Will are resisted with a mental competence, and names none.
    ruling:
      es: Mente y Voluntad se absorben con Entereza, como cualquier ataque mental, y Reputación con Jerarquía, como uno social.
      en: Soak Mind and Will with Fortitude, as for any mental attack, and Reputation with Hierarchy, as for a social one.
  - id: spiritual-defence
    name: {es: La defensa espiritual, en: Spiritual defence}
    kind: gap
    section: "6.2"
    original:
      es: Da dos habilidades contra lo social y dos contra lo mental, pero solo una contra lo espiritual.
      en: It gives two skills against social attacks and two against mental ones, but only one against spiritual ones.
    ruling:
      es: "La misma sirve para esquivar y para absorber: Protección o, si no tienes Arcano, Entereza."
      en: "The same skill both dodges and soaks: Protection or, if you have no Arcane, Fortitude."
  - id: own-bars
    name: {es: Honor y Reputación, en: Honour and Reputation}
    kind: conflict
    section: "6.5"
    original:
      es: Los presenta como barras propias en un sitio y como nombres de la barra Mental en otro.
      en: It presents them as bars of their own in one place, and as names for the Mental bar in another.
    ruling:
      es: Valen las dos cosas. Aunque tengan sus propias casillas, se curan y penalizan como la barra Mental.
      en: Either will do. Even with boxes of their own, they heal and hinder as the Mental bar does.
  - id: cost-total
    name: {es: Dónde se lee el coste, en: Where a cost is read}
    kind: conflict
    section: "1.3"
    original:
      es: Al explicar la tirada lee el éxito con coste en el total, y al hablar de los bonos, en el dado solo.
      en: It reads a success at a cost on the total when it explains the roll, and on the bare die when it explains bonuses.
    ruling:
      es: Se lee en el total, con el bono sumado, que es lo que dan sus propias tablas de probabilidad.
      en: It is read on the total, bonus included, which is what its own tables of odds give.
  - id: companions
    name: {es: Lo mínimo que cuesta un compañero, en: The least that a companion costs}
    kind: gap
    section: "5.6"
    original:
      es: No cobra la ayuda de un compañero, pero exige pagar al menos 1 por todo lo permanente.
      en: It charges nothing for a companion’s help, yet wants at least 1 paid for anything permanent.
    ruling:
      es: "Un compañero cuesta al menos {=pricing.companion.points} punto, contando lo que compartís."
      en: "A companion costs at least {=pricing.companion.points} point, counting what you share."
