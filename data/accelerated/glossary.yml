terms:
  - id: access
    name: {es: Acceso, en: Access}
    section: "2.9"
    meaning:
      es: Lo difícil que es conseguir un objeto. Lo tienes si tus Recursos llegan.
      en: How hard an item is to come by. You can have it if your Resources reach that far.
  - id: block
    name: {es: Bloque, en: Block}
    section: "2.7"
    meaning:
      es: Un grupo de {=health.block} casillas de vida. Llenarlo trae una herida o te saca de la pelea.
      en: A group of {=health.block} health boxes. Filling it brings a wound, or ends your fight.
  - id: broad-skill
    name: {es: Habilidad amplia, en: Broad skill}
    section: "2.3"
    meaning:
      es: Medio Ámbito. Da {=+character.steps.domain} en sus cuatro concretas.
      en: Half a Sphere. It gives {=+character.steps.domain} in its four specific skills.
  - id: clumsy
    name: {es: Torpe, en: Clumsy}
    section: "2.3"
    meaning:
      es: Quien solo tiene la otra columna del Ámbito. Tira con {=+character.steps.clumsy}.
      en: Someone with only the Sphere's other column, who rolls at {=+character.steps.clumsy}.
  - id: column
    name: {es: Columna, en: Column}
    section: "2.3"
    meaning:
      es: Una habilidad amplia junto con sus cuatro concretas.
      en: A broad skill together with its four specific skills.
  - id: critical
    name: {es: Crítico, en: Critical}
    section: "2.1"
    meaning:
      es: El mejor resultado. Lo marca el dado por sí solo, sin el bono.
      en: The best result. The die alone shows it, without the bonus.
  - id: dodge
    name: {es: Esquiva, en: Dodge}
    also: {es: "Esquivar, Esq", en: Dodging}
    section: "2.6"
    meaning:
      es: La defensa de quien se aparta. Se tira con Acrobacia.
      en: The defence of getting out of the way. You roll Acrobatics.
  - id: effort
    name: {es: Esfuerzo, en: Effort}
    section: "2.9"
    meaning:
      es: Llegar a un Acceso más, una vez por arco, a cambio de una deuda o un problema.
      en: Reaching one more step of Access, once an arc, in return for a debt or some trouble.
  - id: fumble
    name: {es: Pifia, en: Fumble}
    section: "2.1"
    meaning:
      es: Un fallo que empeora las cosas. Ningún bono lo evita.
      en: A failure that makes things worse. No bonus prevents it.
  - id: gm
    name: {es: DJ, en: GM}
    also: {es: "Director, Director de Juego", en: Game Master}
    section: "0.3"
    meaning:
      es: Quien dirige la partida y cuenta qué ocurre.
      en: Whoever runs the game, and says what happens.
  - id: grid
    name: {es: Rejilla, en: Grid}
    section: "2.4"
    meaning:
      es: La escala de lo que haces en cada Ámbito, de una persona (1) a un planeta ({=grid.top_level}).
      en: The scale of what you do in each Sphere, from one person (1) to a planet ({=grid.top_level}).
  - id: key
    name: {es: Llave, en: Key}
    also: {es: Llaves, en: Keys}
    section: "2.4"
    meaning:
      es: Lo que te deja actuar por encima de tu nivel, prestado por la historia o comprado. También es la moneda con que se compra.
      en: What lets you act above your level, lent by the story or bought. It is also the currency that buys it.
  - id: limited-key
    name: {es: Llave Limitada, en: Limited Key}
    section: "2.4"
    meaning:
      es: Una Llave propia que solo sirve contra cierta clase de objetivo, a mitad de precio.
      en: An own Key that works against only one kind of target, at half price.
  - id: mode
    name: {es: Modo, en: Mode}
    also: {es: Modos, en: Modes}
    section: "1.3"
    meaning:
      es: "El tono de la partida: Optimista, Neutro, Caos o Terror. Decide cómo se leen los dados y cuánta vida tienes."
      en: "The game's tone: Optimistic, Neutral, Chaos or Terror. It sets how the dice are read and how much health you have."
  - id: mook
    name: {es: Masilla, en: Mook}
    also: {es: "Masillas, Decorado", en: "Mooks, Scenery"}
    section: "2.8"
    meaning:
      es: Un enemigo de relleno, inofensivo y sin dados. Basta una tirada de Estilo para tumbarlo.
      en: A harmless, diceless enemy who makes up the numbers. One Style roll fells them.
  - id: npc
    name: {es: PNJ, en: NPC}
    section: "3"
    meaning:
      es: "Personaje no jugador: cualquiera que lleve el DJ."
      en: "Non-player character: anyone whom the GM plays."
  - id: "null"
    name: {es: Nulidad, en: "Null"}
    also: {es: "Nulo, Ámbito vacío", en: Empty Sphere}
    section: "2.3"
    meaning:
      es: Quien no tiene nada en un Ámbito. Tira en él con {=+character.steps.empty}.
      en: Someone with nothing in a Sphere, who rolls there at {=+character.steps.empty}.
  - id: out-of-the-fight
    name: {es: Fuera de combate, en: Out of the fight}
    section: "2.7"
    meaning:
      es: Sin poder actuar hasta que acabe la escena. No es la muerte.
      en: Unable to act until the scene ends. It is not death.
  - id: permit
    name: {es: Permiso, en: Permit}
    also: {es: Hechizo, en: Spell}
    section: "2.4"
    meaning:
      es: Poder hacer algo que ninguna habilidad concede, como lanzar un hechizo. Cuesta Llaves.
      en: Being able to do what no skill grants, such as casting a spell. It costs Keys.
  - id: power-gap
    name: {es: Salto de poder, en: Power gap}
    section: "2.4"
    meaning:
      es: Una diferencia de nivel. El de arriba gana sin tirar, salvo que el otro tenga Llave.
      en: A difference in level. The higher side wins without a roll, unless the other has a Key.
  - id: quick-sheet
    name: {es: Ficha rápida, en: Quick sheet}
    section: "3"
    meaning:
      es: "Un enemigo en tres datos: nivel, una habilidad y casillas."
      en: "An enemy in three facts: a level, one skill and some boxes."
  - id: reaper
    name: {es: Parca, en: Reaper}
    also: {es: La Parca, en: The Reaper}
    section: "2.6"
    meaning:
      es: Un ataque con nivel en vez de daño. Deja fuera de combate a quien esté por debajo.
      en: An attack with a level instead of damage. It takes anyone below that level out of the fight.
  - id: separate-pot
    name: {es: Bote aparte, en: Separate pot}
    section: "2.4"
    meaning:
      es: "Lo que recibes al empezar además de tus puntos: {=character.pot.keys} Llaves o {=character.pot.grid} nivel de Rejilla."
      en: "What you start with besides your points: {=character.pot.keys} Keys, or {=character.pot.grid} Grid level."
  - id: session-zero
    name: {es: Sesión 0, en: Session zero}
    section: "0.4"
    meaning:
      es: La charla previa en la que acordáis límites, tono y números.
      en: The talk beforehand in which you agree on limits, tone and numbers.
  - id: signature
    name: {es: Firma, en: Signature}
    also: {es: Gran Maestro, en: Grand Master}
    section: "2.3"
    meaning:
      es: Una especialidad que inventas dentro de una habilidad concreta. Da {=+character.steps.signature}.
      en: A speciality that you make up within a specific skill. It gives {=+character.steps.signature}.
  - id: soak
    name: {es: Absorción, en: Soak}
    also: {es: "Absorber, Abs", en: Soaking}
    section: "2.6"
    meaning:
      es: La defensa de quien aguanta el golpe. Se tira con Entereza, más la armadura.
      en: The defence of standing up to a blow. You roll Fortitude, plus armour.
  - id: specific-skill
    name: {es: Habilidad concreta, en: Specific skill}
    section: "2.3"
    meaning:
      es: Un oficio, como Sigilo o Mecánica. Da {=+character.steps.discipline} y exige su amplia.
      en: A trade, such as Stealth or Mechanics. It gives {=+character.steps.discipline}, and needs its broad skill.
  - id: sphere
    name: {es: Ámbito, en: Sphere}
    also: {es: Ámbitos, en: Spheres}
    section: "2.3"
    meaning:
      es: Uno de los cinco grupos de habilidades. En cada uno tienes un nivel de Rejilla.
      en: One of the five groups of skills. You have a Grid level in each.
  - id: starting-experience
    name: {es: Experiencia de salida, en: Starting experience}
    section: "2.4"
    meaning:
      es: Lo que la mesa añade o quita al presupuesto inicial.
      en: What the table adds to the starting budget, or takes from it.
  - id: style
    name: {es: Estilo, en: Style}
    section: "2.8"
    meaning:
      es: La tirada con {=+character.style} que dice cómo ganas una pelea que ya tenías ganada.
      en: The roll at {=+character.style} that tells how you win a fight that was yours anyway.
  - id: success-at-a-cost
    name: {es: Éxito con coste, en: Success at a cost}
    section: "2.1"
    meaning:
      es: "En Caos, un total de {=mode chaos cost}: aciertas y el DJ te cobra algo."
      en: "In Chaos, a total of {=mode chaos cost}: you succeed, and the GM charges you for it."
  - id: tags
    name: {es: Etiquetas, en: Tags}
    section: "2.6"
    meaning:
      es: "Los tres datos de un ataque: Daño, Esq (cómo se esquiva) y Abs (cómo se absorbe)."
      en: "The three facts about an attack: its Damage, its Dodge and its Soak."
  - id: tn
    name: {es: TN, en: TN}
    section: "2.1"
    meaning:
      es: "El número objetivo: el total que debes alcanzar. Siempre es {=mode neutral tn}."
      en: "The target number: the total that you must reach. It is always {=mode neutral tn}."
