# A meaning is also the term's tooltip, so it must make sense away from the glossary.
terms:
  - id: access
    name: {es: Acceso, en: Access}
    also: {es: Accesos, en: Access level}
    section: "5.6"
    meaning:
      es: >-
        Los Recursos que necesitas para hacerte con un objeto: de 0 a 3, más cuanto más raro sea.
        Basta con llegar; no se gastan.
      en: >-
        The Resources that you need to obtain an item: 0 to 3, and higher the rarer it is. Reaching
        it is enough; nothing is spent.
  - id: accordion
    name: {es: Acordeón, en: Accordion}
    also: {es: "Plegar, Plegado", en: Folding}
    section: "2.4"
    meaning:
      es: >-
        Con {=character.accordion} Firmas en una Disciplina, toda ella pasa a
        {=+character.steps.signature}. Si sigues sumando, el bono se extiende al Dominio y luego al
        Ámbito.
      en: >-
        With {=character.accordion} Signatures in a Discipline, all of it rolls at
        {=+character.steps.signature}. Keep adding, and the bonus spreads to the Domain and then the
        Sphere.
  - id: adjustment
    name: {es: Ajuste, en: Adjustment}
    also:
      es: Ajustes, Limitado, Completo, Potenciado, Desatado
      en: Adjustments, Limited, Complete, Enhanced, Unleashed
    section: "5.5"
    meaning:
      es: >-
        Multiplicador que corrige un precio por lo que la cuenta no recoge: Limitado (la mitad),
        Completo (igual), Potenciado (×{=pricing.adjustments.enhanced}) o Desatado
        (×{=pricing.adjustments.unleashed}). Se redondea hacia arriba.
      en: >-
        A multiplier that corrects a price for what the tally missed: Limited (half), Complete
        (unchanged), Enhanced (×{=pricing.adjustments.enhanced}) or Unleashed
        (×{=pricing.adjustments.unleashed}). Round up.
  - id: sphere
    name: {es: Ámbito, en: Sphere}
    also: {es: Ámbitos, en: Spheres}
    section: "2.2"
    meaning:
      es: >-
        Cada uno de los cinco grandes campos de la ficha: Físico, Mental, Social, Técnico y Arcano.
        Agrupa habilidades y lleva su propio nivel de Rejilla.
      en: >-
        One of a sheet’s five broad fields: Physical, Mental, Social, Technical and Arcane. It
        groups skills, and each is rated separately on the Grid.
  - id: anchor
    name: {es: Ancla, en: Anchor}
    section: "2.1"
    meaning:
      es: >-
        Los límites fijos de cualquier bono: {=+roll.anchor.low} por abajo y {=+roll.anchor.high}
        por arriba. Ni el género ni la experiencia los mueven.
      en: >-
        The fixed limits of any bonus: {=+roll.anchor.low} at the bottom and {=+roll.anchor.high} at
        the top. Neither genre nor experience moves them.
  - id: arcane
    name: {es: Arcano, en: Arcane}
    also: {es: Magia, en: Magic}
    section: "2.3"
    meaning:
      es: >-
        El Ámbito de la magia, el ki o los poderes psíquicos, si tu mundo los tiene. Basta con que
        lo compre un protagonista para que todos empiecen con {=character.arcane_points} puntos.
      en: >-
        The Sphere of magic, ki or psychic power, if your world has any. Once one protagonist buys
        it, everyone starts with {=character.arcane_points} points.
  - id: band
    name: {es: Banda, en: Band}
    also: {es: Bandas, en: Bands}
    section: "1.3"
    meaning:
      es: >-
        Las lecturas que una tarjeta convierte en pifia o en crítico. Se comprueban con el dado tal
        como cae, sin sumar el bono.
      en: >-
        The readings that a card turns into a fumble or a critical. You check them against the bare
        dice, with no bonus added.
  - id: bar
    name: {es: Barra, en: Bar}
    also: {es: "Barras, Barra de vida", en: "Bars, Health bar"}
    section: "6.4"
    meaning:
      es: >-
        Donde tachas un tipo de daño: físico, mental o espiritual. Tiene {=combat.blocks} bloques, y
        llenarlos todos te saca de la pelea.
      en: >-
        Where you mark one kind of harm: physical, mental or spiritual. It has {=combat.blocks}
        blocks, and filling them all takes you out.
  - id: rules-chest
    name: {es: Baúl, en: Rules Chest}
    also: {es: "Baúl de reglas, Módulos, Reglas opcionales", en: "Chest, Modules, Optional rules"}
    section: "9.1"
    meaning:
      es: >-
        La colección de módulos opcionales, como los relojes o el Cansancio. Solo rigen los que
        elija tu mesa.
      en: >-
        The collection of optional modules, such as clocks or fatigue. Only those that your table
        picks are in force.
  - id: multiverse-bazaar
    name: {es: Bazar del Multiverso, en: Multiverse Bazaar}
    section: "9.3"
    meaning:
      es: >-
        El catálogo de equipo y poderes, ordenado por ambientaciones, con el Acceso, los puntos y
        las Llaves de cada cosa.
      en: >-
        The catalogue of gear and powers, arranged by setting, with the Access, points and Keys of
        each.
  - id: separate-pot
    name: {es: Bote aparte, en: Separate pot}
    also: {es: Bote, en: Pot}
    section: "5.2"
    meaning:
      es: >-
        Lo que recibes al crear el personaje además de los puntos: {=character.pot.keys} Llaves, o
        bien {=+character.pot.grid} de Rejilla en un Ámbito. No se puede canjear por puntos.
      en: >-
        What a new character gets besides points: either {=character.pot.keys} Keys or
        {=+character.pot.grid} Grid in one Sphere. It cannot be traded for points.
  - id: locks
    name: {es: Cerrojos del equipo, en: Locks (on equipment)}
    also: {es: "Cerrojos, Tres cerrojos", en: "Locks, Three locks"}
    section: "5.6"
    meaning:
      es: >-
        Las tres condiciones para apuntarte un objeto: que llegues a su Acceso, que la historia lo
        ponga a tu alcance y que pagues su precio.
      en: >-
        The three conditions for putting an item on your sheet: you reach its Access, the story
        makes it available, and you pay its price.
  - id: cheap-combo
    name: {es: Combo barato, en: Cheap combo}
    also: {es: "Combos baratos, Esto no vale", en: "Cheap combos, That doesn’t count"}
    section: "0.4"
    meaning:
      es: >-
        Una jugada que la letra de las reglas permite y vuestro acuerdo no. Cualquiera la frena
        diciendo «esto no vale».
      en: >-
        A move that the wording of the rules allows and your agreement does not. Anyone can stop it
        by saying “that doesn’t count”.
  - id: consequence
    name: {es: Consecuencia, en: Consequence}
    also: {es: "Consecuencias, Heridas, Umbral", en: "Consequences, Wounds, Threshold"}
    section: "6.6"
    meaning:
      es: >-
        La secuela que anotas al llenar un bloque de una barra, con su penalización. Sigue ahí
        cuando la barra se limpia, hasta que te la curen.
      en: >-
        The injury that you note on filling a block of a bar, with its penalty. It is still there
        when the bar clears, until it is healed.
  - id: quadrant
    name: {es: Cuadrante, en: Quadrant}
    section: "1.2"
    meaning:
      es: >-
        El mapa de los tonos, que cruza tres grados de optimismo con tres de caos. Siete de sus
        nueve casillas tienen tarjeta.
      en: >-
        The map of tones, which crosses three degrees of optimism with three of chaos. Seven of its
        nine squares hold a card.
  - id: dice
    name: {es: Dados, en: Dice}
    also: {es: "Dado rojo, Dado azul, d10, 2d10", en: "Red die, Blue die, d10, 2d10"}
    section: "1.3"
    meaning:
      es: >-
        Un d{=roll.sides} rojo y otro azul, que se lanzan siempre juntos. La tarjeta decide si lees
        el rojo, el mayor, el menor o la suma.
      en: >-
        A red d{=roll.sides} and a blue one, always thrown together. The card decides whether you
        read the red, the higher, the lower or the sum.
  - id: scenery
    name: {es: Decorado, en: Scenery}
    also: {es: "Masillas, Figurantes", en: "Mooks, Extras"}
    section: "7.5"
    meaning:
      es: >-
        Figurantes inofensivos, contra los que tiras como mucho Estilo. El DJ los trata como de un
        nivel inferior al tuyo, sin ficha ni dados.
      en: >-
        Harmless extras, against whom you roll Style at most. The GM treats them as one level below
        you, with neither sheet nor dice.
  - id: difficulty
    name: {es: Dificultad, en: Difficulty}
    also: {es: Dificultades, en: Difficulties}
    section: "2.5"
    meaning:
      es: >-
        Lo que la tarea suma o resta a tu bono: Fácil {=+roll.difficulties.easy}, Estándar
        {=roll.difficulties.standard}, Difícil {=+roll.difficulties.hard}, Heroico
        {=+roll.difficulties.heroic}. La TN se queda como está.
      en: >-
        What the task does to your bonus: Easy {=+roll.difficulties.easy}, Standard
        {=roll.difficulties.standard}, Hard {=+roll.difficulties.hard}, Heroic
        {=+roll.difficulties.heroic}. The TN stays as it is.
  - id: discipline
    name: {es: Disciplina, en: Discipline}
    also: {es: Disciplinas, en: Disciplines}
    section: "2.3"
    meaning:
      es: >-
        Un oficio de la lista cerrada de cuarenta, como Sigilo o Ciencias; da
        {=+character.steps.discipline} y requiere su Dominio. Es también lo que abarca una Llave.
      en: >-
        One of the forty trades on the closed list, such as Stealth or Sciences; it gives
        {=+character.steps.discipline} and needs its Domain. It is also what one Key covers.
  - id: domain
    name: {es: Dominio, en: Domain}
    also: {es: "Dominios, Columna", en: "Domains, Column"}
    section: "2.2"
    meaning:
      es: >-
        Un grupo de cuatro Disciplinas; hay dos por Ámbito. Da {=+character.steps.domain} en todas
        ellas y te permite comprarlas.
      en: >-
        A group of four Disciplines; each Sphere has two. It gives {=+character.steps.domain} in all
        four and lets you buy them.
  - id: gift
    name: {es: Don, en: Gift}
    section: "2.3"
    meaning:
      es: >-
        El Dominio de Arcano que reúne Proyección, Alteración, Adivinación y Protección; el otro es
        Ritual. No lo confundas con una ventaja.
      en: >-
        The Arcane Domain that holds Projection, Alteration, Divination and Protection; the other is
        Ritual. Do not confuse it with an advantage.
  - id: square-ladder
    name: {es: Escalera cuadrada, en: Square ladder}
    also: {es: Escalera, en: Ladder}
    section: "4.3"
    meaning:
      es: >-
        La tarifa de los niveles: elevar n niveles una Disciplina vale n² Llaves en total
        ({=levels 1}, {=levels 2}, {=levels 3}…).
      en: >-
        The tariff for levels: lifting a Discipline by n levels comes to n² Keys in all
        ({=levels 1}, {=levels 2}, {=levels 3}…).
  - id: scene
    name: {es: Escena, en: Scene}
    also: {es: Escenas, en: Scenes}
    section: "5.4"
    meaning:
      es: >-
        La medida del tiempo de juego: dura lo que dure una situación y su tensión. Lo que se acaba
        con ella no se paga.
      en: >-
        The measure of game time: it lasts as long as one situation and its tension do. Whatever
        ends with it is free.
  - id: style
    name: {es: Estilo, en: Style}
    section: "3.5"
    meaning:
      es: >-
        Tirada a {=+character.style} que decide cómo luce una victoria ya segura, sobre el decorado
        o sobre alguien de menor nivel. No se compra ni se mejora.
      en: >-
        A roll at {=+character.style} that decides how a certain victory looks, over scenery or
        someone of a lower level. It is never bought or improved.
  - id: tags
    name: {es: "Etiquetas (Daño, Esq, Abs)", en: "Tags (Damage, Dodge, Soak)"}
    also: {es: "Etiquetas, Daño, Esq, Abs, Esquiva, Absorción", en: "Tags, Damage, Dodge, Soak"}
    section: "6.3"
    meaning:
      es: >-
        Los tres datos de un arma: cuánto hiere (Daño), si puedes apartarte (Esq) y si puedes
        aguantar el golpe (Abs).
      en: >-
        The three facts about a weapon: how badly it hurts (Damage), whether you can get clear
        (Dodge) and whether you can withstand it (Soak).
  - id: success-at-a-cost
    name: {es: Éxito con coste, en: Success at a cost}
    also: {es: "Éxito parcial, Con coste", en: "Partial success, At a cost"}
    section: "1.3"
    meaning:
      es: >-
        Lo consigues, pero el DJ te cobra una complicación. Sale al igualar la TN o pasarla por uno,
        y solo en Pulp desenfrenado y Comedia negra.
      en: >-
        You manage it, but the GM charges you a complication. It comes on hitting the TN or beating
        it by one, and only on Unleashed Pulp and Black Comedy.
  - id: starting-experience
    name: {es: Experiencia de salida, en: Starting experience}
    also: {es: Experiencia inicial, en: Starting experience}
    section: "5.2"
    meaning:
      es: >-
        Puntos o Llaves que la mesa añade al presupuesto inicial, o le quita, antes de empezar. Los
        precios no varían.
      en: >-
        Points or Keys that the table adds to the starting budget, or takes from it, before play.
        Prices do not change.
  - id: full-sheet
    name: {es: Ficha completa, en: Full sheet}
    also: {es: Fichas completas, en: Full sheets}
    section: "7.3"
    meaning:
      es: >-
        La que se construye con todas las reglas de creación. La llevan los protagonistas y su gran
        antagonista.
      en: >-
        A sheet built with all the rules for making a character. The protagonists have one, and so
        does their chief antagonist.
  - id: quick-sheet
    name: {es: Ficha rápida, en: Quick sheet}
    also: {es: "Fichas rápidas, PNJ", en: "Quick sheets, NPC"}
    section: "7.4"
    meaning:
      es: >-
        Un secundario en dos datos: su nivel de Rejilla y el Ámbito en el que tira con
        {=+character.quick_sheet}. En los demás tira con +0.
      en: >-
        A minor character in two facts: a Grid level, and the Sphere in which they roll at
        {=+character.quick_sheet}. In the others they roll at +0.
  - id: signature
    name: {es: Firma, en: Signature}
    also: {es: "Firmas, Gran Maestro", en: "Signatures, Grand Master"}
    section: "2.4"
    meaning:
      es: >-
        Una especialidad que defines tú dentro de una Disciplina que ya tengas. Cuesta
        {=character.costs.signature} puntos y da {=+character.steps.signature} en lo que cubre.
      en: >-
        A speciality that you define within a Discipline that you own. It costs
        {=character.costs.signature} points and gives {=+character.steps.signature} in what it
        covers.
  - id: out-of-the-fight
    name: {es: Fuera de combate, en: Out of the fight}
    also: {es: Incapacitado, en: Incapacitated}
    section: "6.4"
    meaning:
      es: >-
        Así te deja una barra llena o una Parca superior a ti: ya no intervienes en la escena. Morir
        es otra cosa, y se pacta.
      en: >-
        How a full bar, or a Reaper above your level, leaves you: you take no more part in the
        scene. Dying is another matter, settled by agreement.
  - id: guard
    name: {es: Guardia, en: Guard}
    also:
      es: Guardias, Violencia, Treta, Especialidad
      en: Guards, Violence, Trick, Speciality
    section: "6.1"
    meaning:
      es: >-
        La actitud que anuncias al empezar un conflicto: Violencia, Treta o Especialidad. De ella
        depende con qué tiras la iniciativa y qué puedes hacer en tu turno.
      en: >-
        The attitude that you announce as a conflict starts: Violence, Trick or Speciality. It sets
        what you roll for initiative and what you may do on your turn.
  - id: flaw
    name: {es: Lacra, en: Flaw}
    also: {es: "Lacras, Desventaja", en: "Flaws, Disadvantage"}
    section: "5.8"
    meaning:
      es: >-
        Un rasgo duradero que juega en tu contra. Puedes elegirlo a cambio de puntos, o quedarte con
        él tras sanar de un daño mental o espiritual serio.
      en: >-
        A lasting trait that works against you. You may choose one in return for points, or be left
        with one after serious mental or spiritual harm heals.
  - id: narrative-reading
    name: {es: Lectura narrativa, en: Narrative reading}
    section: "3.2"
    meaning:
      es: >-
        Forma de entender la Rejilla en la que el nivel señala quién importa en el relato, sin medir
        ninguna fuerza real.
      en: >-
        A way of taking the Grid in which a level marks who matters to the tale, and measures no
        real strength.
  - id: tangible-reading
    name: {es: Lectura tangible, en: Tangible reading}
    section: "3.2"
    meaning:
      es: >-
        Forma de entender la Rejilla en la que cada nivel multiplica de verdad tu alcance por
        {=grid.factor}.
      en: >-
        A way of taking the Grid in which each level really does multiply your reach by
        {=grid.factor}.
  - id: red-lines
    name: {es: Líneas rojas, en: Red lines}
    also: {es: Línea roja, en: Red line}
    section: "0.1"
    meaning:
      es: >-
        Los temas vetados en vuestra partida. Cualquiera puede añadir uno por su cuenta, sin dar
        razones.
      en: >-
        The subjects barred from your game. Anyone may add one unilaterally, without giving reasons.
  - id: key
    name: {es: Llave, en: Key}
    also: {es: Llaves, en: Keys}
    section: "4.1"
    meaning:
      es: >-
        Lo que te deja usar una Disciplina como si tu nivel de Rejilla fuera más alto. Es también la
        moneda con que se pagan niveles y permisos.
      en: >-
        What lets you use a Discipline as though your Grid level were higher. It is also the
        currency that pays for levels and permits.
  - id: blank-key
    name: {es: Llave en blanco, en: Blank Key}
    also: {es: Llaves en blanco, en: Blank Keys}
    section: "4.4"
    meaning:
      es: >-
        Una Llave ya pagada que dejas sin definir. Dices en qué consiste al estrenarla, y así se
        queda.
      en: >-
        A Key that you have paid for and left undefined. You say what it is when you first use it,
        and so it stays.
  - id: limited-key
    name: {es: Llave Limitada, en: Limited Key}
    also: {es: Llaves Limitadas, en: Limited Keys}
    section: "4.3"
    meaning:
      es: >-
        La que solo sirve contra cierto tipo de blanco o para una parte de su Disciplina. Vale la
        mitad, redondeando hacia arriba, y nunca menos de 1.
      en: >-
        One that works only on a certain sort of target, or for a part of its Discipline. It costs
        half, rounded up, and never less than 1.
  - id: borrowed-key
    name: {es: Llave prestada (o de un momento), en: Borrowed Key (or momentary Key)}
    also:
      es: Llave prestada, Llaves prestadas, Llave de un momento, Llaves de un momento
      en: Borrowed Key, Borrowed Keys, Momentary Key, Momentary Keys
    section: "4.4"
    meaning:
      es: >-
        Una Llave gratuita que caduca con la escena. La prestada es un premio del DJ; la de un
        momento te la brinda la situación.
      en: >-
        A free Key that lapses with the scene. A borrowed one is a prize from the GM; a momentary
        one is offered by the situation.
  - id: own-key
    name: {es: Llave propia, en: Own Key}
    also: {es: Llaves propias, en: Own Keys}
    section: "4.4"
    meaning:
      es: >-
        La que pagas con el bote o con tu monedero de Llaves. Figura en tu ficha para siempre y
        nadie puede quitártela.
      en: >-
        One that you pay for from the pot or your purse of Keys. It stays on your sheet, and nobody
        can take it from you.
  - id: purse
    name: {es: Monedero, en: Purse}
    also: {es: Monederos, en: Purses}
    section: "5.1"
    meaning:
      es: >-
        Cada una de tus dos reservas: la de puntos, para hacer algo mejor, y la de Llaves, para
        hacer lo que tu nivel no permite. No hay trasvase entre ellas.
      en: >-
        Either of your two funds: points, for doing something better, and Keys, for doing what your
        level cannot. Nothing passes between them.
  - id: "null"
    name: {es: Nulidad, en: "Null"}
    also: {es: Nulidades, en: Nulls}
    section: "2.2"
    meaning:
      es: >-
        Lo que eres en un Ámbito en el que no has gastado ningún punto: tiras con
        {=+character.steps.empty} en todo él.
      en: >-
        What you are in a Sphere where you have spent no points: you roll all of it at
        {=+character.steps.empty}.
  - id: reaper
    name: {es: Parca, en: Reaper}
    also: {es: "Parcas, La Parca", en: "Reapers, The Reaper"}
    section: "4.5"
    meaning:
      es: >-
        Un ataque con nivel de Rejilla en vez de daño. Su impacto no afecta a los niveles
        superiores, hace Daño {=pricing.max_damage} al suyo y deja fuera de combate a los
        inferiores.
      en: >-
        An attack with a Grid level instead of damage. A hit does nothing to higher levels, deals
        Damage {=pricing.max_damage} to its own, and puts lower ones out of the fight.
  - id: permit
    name: {es: Permiso, en: Permit}
    also: {es: Permisos, en: Permits}
    section: "4.6"
    meaning:
      es: >-
        Por {=cost permit} de base, el derecho a hacer algo ajeno a toda Disciplina, como lanzar un
        hechizo.
      en: >-
        For a base price of {=cost permit}, the right to do something outside every Discipline, such
        as casting a spell.
  - id: fumble-and-critical
    name: {es: Pifia y crítico, en: Fumble and critical}
    also: {es: "Pifia, Pifias, Crítico, Críticos", en: "Fumble, Fumbles, Critical, Criticals"}
    section: "1.3"
    meaning:
      es: >-
        El peor resultado y el mejor. Los dictan los dados solos, según las bandas de la tarjeta, y
        ningún bono los cambia.
      en: >-
        The worst result and the best. The dice alone decide them, by the card’s bands, and no bonus
        can change them.
  - id: pyramid
    name: {es: Pirámide, en: Pyramid}
    section: "2.2"
    meaning:
      es: >-
        Los cuatro escalones de las habilidades, de ancho a estrecho: Ámbito, Dominio, Disciplina y
        Firma. Tiras solo con el más alto que venga al caso.
      en: >-
        The four steps of skills, from broad to narrow: Sphere, Domain, Discipline and Signature.
        You roll only the highest that applies.
  - id: skill-points
    name: {es: Puntos de habilidad, en: Skill points}
    also: {es: Puntos, en: Points}
    section: "5.2"
    meaning:
      es: >-
        La moneda de la pirámide y de cualquier otro bono. Empiezas con {=character.points}, o con
        {=character.arcane_points} si algún protagonista tiene Arcano.
      en: >-
        The currency of the pyramid and of every other bonus. You start with {=character.points}, or
        {=character.arcane_points} if any protagonist has Arcane.
  - id: gms-gift
    name: {es: Regalo del Director, en: GM’s gift}
    also: {es: "Regalo del DJ, Regalos del Director", en: GM’s gifts}
    section: "5.7"
    meaning:
      es: >-
        Equipo que usas gratis porque la premisa lo necesita, como el carromato de unos feriantes.
        Si te lo quedas, lo pagas.
      en: >-
        Gear that you use free because the premise needs it, such as a travelling show’s wagon. To
        own it, you pay.
  - id: grid
    name: {es: Rejilla, en: Grid}
    also: {es: "Rejillas, Malla, Nivel de Rejilla", en: "Mesh, Grid level"}
    section: "3.1"
    meaning:
      es: >-
        La escala a la que actúas en cada Ámbito, del 1 (una persona) al {=pricing.top_level} (un
        planeta). Entre niveles distintos gana el más alto sin tirar, salvo que medie una Llave.
      en: >-
        The scale on which you act in each Sphere, from 1 (a person) to {=pricing.top_level} (a
        planet). Between different levels the higher wins without a roll, unless a Key steps in.
  - id: grid-tag
    name: {es: "[Rejilla] (etiqueta)", en: "[Grid] (tag)"}
    also: {es: Etiqueta de Rejilla, en: Grid tag}
    section: "6.3"
    meaning:
      es: >-
        La cuarta etiqueta, que llevan solo algunos objetos: indica hasta qué nivel llega su efecto.
      en: >-
        The fourth tag, which only some items carry: it says what level their effect reaches.
  - id: engine-room
    name: {es: Sala de Máquinas, en: Engine Room}
    also: {es: Apéndice A, en: Appendix A}
    section: "A"
    meaning:
      es: >-
        El apéndice que explica, con probabilidades, por qué las tarjetas y los precios son como
        son. No hace falta para jugar.
      en: >-
        The appendix that uses the odds to explain why the cards and prices are as they are. You do
        not need it to play.
  - id: session-zero
    name: {es: Sesión 0, en: Session zero}
    also: {es: Sesión cero, en: Session 0}
    section: "0"
    meaning:
      es: >-
        La charla anterior a la campaña, en la que acordáis los límites, el tono y, al final, los
        números. Podéis retomarla cuando queráis.
      en: >-
        The talk before a campaign, in which you agree on limits, tone and, lastly, numbers. You may
        reopen it whenever you like.
  - id: synchronisation
    name: {es: Sincronización, en: Synchronisation}
    also: {es: Sincronización, en: Synchronization}
    section: "3.8"
    meaning:
      es: >-
        Un cambio temporal de ficha, nivel incluido, que se paga como Rejilla. Usas la del traje,
        entidad o mecha al que estés unido.
      en: >-
        A temporary change of sheet, level included, priced as Grid. You use that of whichever suit,
        entity or mecha you are joined to.
  - id: tone-card
    name: {es: Tarjeta (de tono), en: Tone card}
    also:
      es: Tarjeta, Tarjetas, Tarjeta de tono, Tarjetas de tono
      en: Card, Cards, Tone cards
    section: "1.4"
    meaning:
      es: >-
        Una de las siete maneras de leer los dados, cada una para un ánimo. Fija qué número usas, la
        TN y las bandas de pifia y de crítico.
      en: >-
        One of the seven ways to read the dice, each for its own mood. It sets which number you use,
        the TN, and the fumble and critical bands.
  - id: ceilings
    name: {es: Techos, en: Ceilings}
    also: {es: Techo, en: Ceiling}
    section: "3.7"
    meaning:
      es: >-
        Los tres topes de Rejilla que acordáis para cada Ámbito: el de partida, el de los jugadores
        y el del mundo. Conviene no aplicarlos a las Llaves.
      en: >-
        The three Grid limits that you agree for each Sphere: at the start, for players and for the
        world. They are best not applied to Keys.
  - id: tn
    name: {es: TN, en: TN}
    also: {es: Número objetivo, en: Target number}
    section: "1.3"
    meaning:
      es: >-
        El número que has de igualar con lectura más bono: {=card first-gear tn} con un dado y
        {=card realist tn} con la suma. Solo la Tragedia lo sube, a {=card tragedy tn}.
      en: >-
        The number that your reading plus bonus must reach: {=card first-gear tn} on one die and
        {=card realist tn} on the sum. Only Tragedy raises it, to {=card tragedy tn}.
  - id: clumsy
    name: {es: Torpe, en: Clumsy}
    also: {es: "Torpes, Torpeza", en: Clumsy}
    section: "2.2"
    meaning:
      es: >-
        Cuando tienes un solo Dominio de un Ámbito, eres Torpe en el otro y tiras allí con
        {=+character.steps.clumsy}.
      en: >-
        When you own just one Domain of a Sphere, you are Clumsy in the other, and roll there at
        {=+character.steps.clumsy}.
  - id: single-use
    name: {es: Un solo uso, en: Single use}
    also: {es: "Consumible, Consumibles", en: "Single-use, Consumable, Consumables"}
    section: "5.4"
    meaning:
      es: >-
        Lo que se gasta al emplearlo, como una bengala. No cuesta puntos ni Llaves, pero el
        siguiente tendrás que buscarlo en la partida.
      en: >-
        Whatever is spent in the using, such as a flare. It costs no points or Keys, but you must
        find the next one in play.
  - id: exchange-rate
    name: {es: Unidad de cambio, en: Exchange rate}
    section: "5.3"
    meaning:
      es: >-
        La equivalencia entre Rejilla y Llaves: n niveles en todo un Ámbito valen
        {=pricing.grid_keys}·n² Llaves, frente a {=piecemeal 1}·n² si subes sus Disciplinas una a
        una.
      en: >-
        What Grid is worth in Keys: n levels across a Sphere come to {=pricing.grid_keys}·n² Keys,
        against {=piecemeal 1}·n² if you lift its Disciplines one by one.
  - id: advantage
    name: {es: Ventaja, en: Advantage}
    also: {es: Ventajas, en: Advantages}
    section: "5.8"
    meaning:
      es: >-
        Algo que ganas en la historia, o compras con la cuenta, y te favorece siempre sin ser una
        habilidad: no necesitar dormir, por ejemplo.
      en: >-
        Something earned in the story, or bought through the tally, that helps you for good without
        being a skill: needing no sleep, say.
  - id: fractal-health
    name: {es: Vida fractal, en: Fractal health}
    also:
      es: Vida, Salud, Zoom, Letal, Táctico, Guerra
      en: Health, Hit points, Zoom, Lethal, Tactical, War
    section: "6.4"
    meaning:
      es: >-
        Una misma barra contada con más o menos detalle. Según el zoom aguantas
        {=combat.zooms.lethal} de daño (Letal), {=combat.zooms.tactical} (Táctico) o
        {=combat.zooms.war} (Guerra).
      en: >-
        One bar, counted in more or less detail. Depending on the zoom, it holds
        {=combat.zooms.lethal} damage (Lethal), {=combat.zooms.tactical} (Tactical) or
        {=combat.zooms.war} (War).
  - id: result-level
    name: {es: Nivel de resultado, en: Result level}
    also: {es: Niveles de resultado, en: Result levels}
    section: "1.3"
    meaning:
      es: >-
        Cuál de los cinco desenlaces, de la pifia al crítico, ha tenido una tirada. Cuando dos
        personajes se enfrentan se compara esto, y no los totales.
      en: >-
        Which of the five outcomes, from fumble up to critical, a roll had. When two characters
        clash you compare this, not their totals.
  - id: power-gap
    name: {es: Salto de poder, en: Power gap}
    also: {es: Diferencia de nivel, en: Power jump}
    section: "3.1"
    meaning:
      es: >-
        Una diferencia de uno o más niveles de Rejilla en el Ámbito de la acción. Quien está por
        encima gana sin tirar; quien está por debajo necesita una Llave para intentarlo.
      en: >-
        A difference of one or more Grid levels in the Sphere of an action. The higher side wins with
        no roll, and the lower needs a Key even to try.
  - id: tally
    name: {es: Cuenta, en: Tally}
    section: "5.4"
    meaning:
      es: El cálculo, línea a línea, de los puntos y las Llaves que cuesta un objeto, un poder o un rasgo.
      en: The line-by-line sum of the points and Keys that an item, a power or a trait costs.
  - id: initiative
    name: {es: Iniciativa, en: Initiative}
    section: "6.1"
    meaning:
      es: La tirada que fija el orden de los turnos al empezar un combate. Se hace con la mejor habilidad de tu guardia.
      en: The roll that sets the order of turns as a fight begins. You make it with the best skill of your guard.
  - id: round
    name: {es: Ronda, en: Round}
    also: {es: "Rondas, Asalto", en: Rounds}
    section: "6.1"
    meaning:
      es: Una vuelta completa de un combate, en la que cada participante juega un turno.
      en: One pass through a fight’s order, in which everyone takes one turn.
  - id: turn
    name: {es: Turno, en: Turn}
    also: {es: Turnos, en: Turns}
    section: "6.1"
    meaning:
      es: "Tu parte de una ronda: una acción y un movimiento. Defenderte no gasta ninguno de los dos."
      en: "Your share of a round: one action and one move. Defending uses neither."
  - id: block
    name: {es: Bloque, en: Block}
    also: {es: Bloques, en: Blocks}
    section: "6.4"
    meaning:
      es: >-
        Un tercio de una barra. Con uno lleno estás Herido ({=+combat.wounds.first}); con dos, Crítico
        ({=+combat.wounds.second}); con los tres, fuera de combate.
      en: >-
        A third of a bar. With one full you are Wounded ({=+combat.wounds.first}), with two Critical
        ({=+combat.wounds.second}), and with all three out of the fight.
  - id: box
    name: {es: Casilla, en: Box}
    also: {es: Casillas, en: Boxes}
    section: "6.4"
    meaning:
      es: >-
        Un tercio de un bloque y, por extensión, lo que marcas por cada punto de daño. Según el zoom,
        una barra aguanta {=combat.zooms.lethal}, {=combat.zooms.tactical} o {=combat.zooms.war} marcas.
      en: >-
        A third of a block and, by extension, whatever you mark for each point of damage. Depending on
        the zoom, a bar takes {=combat.zooms.lethal}, {=combat.zooms.tactical} or {=combat.zooms.war} marks.
  - id: safe
    name: {es: A salvo, en: Safe}
    section: "6.4"
    meaning:
      es: >-
        Fuera de todo peligro, a juicio del DJ. Entonces se borran las casillas marcadas, pero no las
        consecuencias.
      en: Out of all danger, in the GM’s judgement. Your marked boxes then clear, but your consequences do not.
  - id: fixed-soak
    name: {es: Absorción fija, en: Fixed soak}
    section: "6.2"
    meaning:
      es: >-
        El daño que algunas protecciones restan sin tirar, después de tu defensa. La etiqueta Abs del
        arma puede limitarla o anularla.
      en: >-
        Damage that some protection takes off with no roll, after your defence. The weapon’s Soak tag can
        cap it or cancel it.
  - id: arc
    name: {es: Arco, en: Arc}
    also: {es: "Arcos, Arco argumental", en: "Arcs, Story arc"}
    section: "5.8"
    meaning:
      es: Una serie de sesiones que cuenta una historia de principio a fin.
      en: A run of sessions that tells one story from start to finish.
  - id: optimism
    name: {es: Optimismo, en: Optimism}
    section: "1.1"
    meaning:
      es: "Uno de los dos ejes del tono: con qué facilidad les salen bien las cosas a los protagonistas."
      en: "One of the two axes of tone: how readily things go well for the protagonists."
  - id: chaos
    name: {es: Caos, en: Chaos}
    section: "1.1"
    meaning:
      es: "Uno de los dos ejes del tono: con qué frecuencia los dados traen pifias, críticos y giros imprevistos."
      en: "One of the two axes of tone: how often the dice bring fumbles, criticals and unforeseen twists."
