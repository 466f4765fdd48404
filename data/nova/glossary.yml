# A meaning is also the term's tooltip, so it must make sense away from the glossary.
terms:
  - id: active-action
    name: {es: Acción activa, en: Active action}
    section: "2.2"
    meaning:
      es: "La que pide esfuerzo o concentración, y casi siempre una tirada. Tienes una por turno."
      en: "One that takes effort or concentration, and nearly always a roll. You get one a turn."
  - id: advantage
    name: {es: Ventaja, en: Advantage}
    also: {es: Ventajas, en: Advantages}
    section: "1.7"
    meaning:
      es: "Un dado de más, que puede ocupar el sitio de otro peor de tu reserva."
      en: "A spare die, which may take the place of a worse one in your pool."
  - id: attribute
    name: {es: Atributo, en: Attribute}
    section: "3"
    meaning:
      es: "Una de las seis cualidades innatas: Físico, Habilidad, Agilidad, Mentalidad, Constitución y Voluntad."
      en: "One of the six inborn qualities: Physique, Dexterity, Agility, Mind, Constitution and Will."
  - id: defence
    name: {es: Defensa, en: Defence}
    also: {es: Ataque, en: "Defense, Attack"}
    section: "5.3"
    meaning:
      es: La Dificultad de los ataques contra ti. La dan la Agilidad y la Constitución.
      en: The Difficulty of attacks on you. It comes from Agility and Constitution.
  - id: development-point
    name: {es: Punto de Desarrollo, en: Development point}
    also: {es: "PD, Puntos de Desarrollo", en: "DP, Development points"}
    section: "6.3"
    meaning:
      es: "La moneda del último paso de la creación. Tienes {=creation.development.points} para comprar incrementos y Ventajas de personaje."
      en: "The currency of the last step of creation. You have {=creation.development.points} to buy increments and Perks with."
  - id: difficulty
    name: {es: Dificultad, en: Difficulty}
    section: "1.4"
    meaning:
      es: Los Éxitos que hay que sacar para lograr un éxito pleno.
      en: The successes that it takes to achieve a full success.
  - id: energy
    name: {es: Energía, en: Energy}
    section: "5.2"
    meaning:
      es: "Tu caudal de fuerza interior. Si está a 0, pierdes {=roll.exhausted} Éxito en cada acción."
      en: "Your store of inner force. At 0, every action loses {=roll.exhausted} success."
  - id: extra-action
    name: {es: Acción adicional, en: Extra action}
    also: {es: Acciones múltiples, en: Multiple actions}
    section: "2.3"
    meaning:
      es: "Otra acción activa en el mismo turno. Quita {=roll.extra_action} dado a todas y rinde la mitad."
      en: "A further active action in the same turn. It takes {=roll.extra_action} die from every action, and has half its effect."
  - id: full-success
    name: {es: Éxito pleno, en: Full success}
    also: {es: Acción exitosa, en: Successful action}
    section: "1.4"
    meaning:
      es: "El resultado de alcanzar la Dificultad: sale como querías."
      en: "The outcome of reaching the Difficulty: it goes as you meant it to."
  - id: fumble
    name: {es: Pifia, en: Fumble}
    section: "1.5"
    meaning:
      es: "El resultado de sacar 0 Éxitos o menos: ocurre algo que no querías."
      en: "The outcome of scoring 0 successes or fewer: something happens that you did not want."
  - id: gm
    name: {es: MJ, en: GM}
    also: {es: "Máster, Director de juego", en: Game master}
    meaning:
      es: "Quien dirige la partida: describe el mundo y fija Dificultades y Mínimos."
      en: "The game master, who describes the world and sets Difficulties and Minimums."
  - id: grade
    name: {es: Grado, en: Grade}
    also: {es: Rango, en: Rank}
    section: "1.1"
    meaning:
      es: "Una de las doce letras, de F a XXX, que miden Atributos y Talentos. Cada una tiene un valor, de {=roll.grades.F} a {=roll.grades.XXX}."
      en: "One of the twelve letters, from F to XXX, that rate attributes and talents. Each has a value, from {=roll.grades.F} to {=roll.grades.XXX}."
  - id: incapacitated
    name: {es: Incapacitado, en: Incapacitated}
    section: "5.1"
    meaning:
      es: Con la Vitalidad a 0 y sin poder actuar.
      en: "At 0 Vitality, and unable to act."
  - id: increment
    name: {es: Incremento, en: Increment}
    section: "1.1"
    meaning:
      es: La subida de un Grado al siguiente.
      en: A rise from one Grade to the next.
  - id: light-load
    name: {es: Carga ligera, en: Light load}
    also: {es: Peso, en: "Lifting, Carrying"}
    section: "3.1"
    meaning:
      es: "Lo que levantas sin apuros, según tu Físico. Tu límite es el doble."
      en: "What you lift with ease, set by your Physique. Your limit is twice that."
  - id: minimum
    name: {es: Mínimo, en: Minimum}
    also: {es: Éxitos Mínimos, en: Minimum successes}
    section: "1.4"
    meaning:
      es: "Los Éxitos que hay que sacar para lograr algo. Es {=roll.minimum} si nadie dice otra cosa."
      en: "The successes that it takes to achieve anything. It is {=roll.minimum} unless stated."
  - id: nova
    name: {es: Nova, en: Nova}
    section: "1.2"
    meaning:
      es: "El {=roll.die.nova} del dado: da un Éxito y se repite."
      en: "A {=roll.die.nova} on the die: it gives a success and is rolled again."
  - id: nova-die
    name: {es: Dado Nova, en: Nova die}
    also: {es: "Dados Nova, Suma", en: "Nova dice, Plus"}
    section: "1.2"
    meaning:
      es: "Un d6 con tres caras en blanco, dos Sumas y una Nova."
      en: "A d6 with three blank faces, two Pluses and a Nova."
  - id: "null"
    name: {es: Acción nula, en: "Null"}
    also: {es: Nula, en: Null action}
    section: "1.4"
    meaning:
      es: "El resultado de sacar algún Éxito sin llegar al Mínimo: no pasa nada."
      en: "The outcome of scoring some successes, but fewer than the Minimum: nothing happens."
  - id: opposed-roll
    name: {es: Tirada enfrentada, en: Opposed roll}
    section: "1.6"
    meaning:
      es: "La que se hace contra el personaje de otro jugador. Su Mínimo es la Dificultad entre dos, hacia abajo."
      en: "A roll against another player's character. Its Minimum is half the Difficulty, rounded down."
  - id: partial-success
    name: {es: Éxito parcial, en: Partial success}
    section: "1.4"
    meaning:
      es: "El resultado de llegar al Mínimo pero no a la Dificultad: la mitad de efecto."
      en: "The outcome of reaching the Minimum but not the Difficulty: half the effect."
  - id: passive-action
    name: {es: Acción pasiva, en: Passive action}
    section: "2.2"
    meaning:
      es: La que apenas pide atención. En un turno caben varias.
      en: One that needs next to no attention. A turn has room for several.
  - id: perk
    name: {es: Ventaja de personaje, en: Perk}
    also: {es: "Desventaja, Desventajas", en: "Drawback, Drawbacks"}
    section: "6.4"
    meaning:
      es: Un rasgo a medida que se pacta con el MJ y se paga en PD. Su contrario es la Desventaja.
      en: "A trait of your own devising, agreed with the GM and paid for in DP. Its opposite is a Drawback."
  - id: pool
    name: {es: Reserva, en: Pool}
    also: {es: Reserva de dados, en: Dice pool}
    section: "1.3"
    meaning:
      es: "Los dados de una acción: el valor del Atributo más el del Talento, sin contar los negativos."
      en: "The dice for an action: the attribute's value plus the talent's, leaving out negative ones."
  - id: priority
    name: {es: Prioridad, en: Priority}
    also: {es: Iniciativa, en: Initiative}
    section: "2.4"
    meaning:
      es: "El orden de las acciones cuando importa: primero, la Agilidad más alta."
      en: "The order of actions when it matters: highest Agility first."
  - id: round
    name: {es: Ronda, en: Round}
    section: "2.1"
    meaning:
      es: El tramo de una escena en el que cada personaje juega un turno.
      en: The stretch of a scene in which each character takes one turn.
  - id: speciality
    name: {es: Especialidad, en: Speciality}
    section: "4.2"
    meaning:
      es: "La rama de Ciencias, Pilotaje o Artesanía que conoce un personaje."
      en: "The branch of Science, Piloting or Crafts that a character knows."
  - id: success
    name: {es: Éxito, en: Success}
    also: {es: Éxitos, en: Successes}
    section: "1.2"
    meaning:
      es: "Lo que se cuenta en una tirada: uno por cada Suma y por cada Nova."
      en: "What a roll counts: one for each Plus and each Nova."
  - id: talent
    name: {es: Talento, en: Talent}
    section: "4"
    meaning:
      es: Una de las dieciocho cosas que un personaje puede haber aprendido.
      en: One of the eighteen things that a character may have learnt.
  - id: turn
    name: {es: Turno, en: Turn}
    section: "2.1"
    meaning:
      es: Tu ocasión de actuar dentro de una ronda.
      en: Your moment to act within a round.
  - id: untrained
    name: {es: Sin entrenar, en: Untrained}
    also: {es: Resta, en: Minus}
    section: "1.2"
    meaning:
      es: "Con el Talento por debajo de {=roll.trained}. Un {=roll.die.minus} en la primera tirada de un dado es una Resta y quita un Éxito."
      en: "With a talent below {=roll.trained}. A {=roll.die.minus} on a die's first roll is a Minus, and takes a success away."
  - id: vitality
    name: {es: Vitalidad, en: Vitality}
    also: {es: Puntos de vida, en: Hit points}
    section: "5.1"
    meaning:
      es: El daño que encajas antes de quedar incapacitado.
      en: The damage that you can take before you are incapacitated.
  - id: wound
    name: {es: Herida, en: Wound}
    also: {es: Heridas, en: Wounds}
    section: "5.1"
    meaning:
      es: "El daño grave, que llega con la Vitalidad a 0. Aguantas tantas como tu Vitalidad máxima entre dos, hacia abajo."
      en: "Serious harm, which comes at 0 Vitality. You can take half your full Vitality in Wounds, rounded down."
