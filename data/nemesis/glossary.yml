terms:
  - id: pool
    name: {es: Reserva, en: Pool}
    also: {es: reserva de dados, en: dice pool}
    section: "1.2"
    meaning:
      es: Los dados que usas en una acción, normalmente característica más habilidad. Nunca pasan de {=dice.most_dice}.
      en: The dice that you use for an action, usually a stat plus a skill. There are never more than {=dice.most_dice}.
  - id: set
    name: {es: Serie, en: Set}
    also: {es: "serie coincidente, pareja", en: "matching set, match, pair"}
    section: "1.3"
    meaning:
      es: Un grupo de {=dice.set_width} o más dados iguales en una tirada. Se escribe anchura×altura.
      en: A group of {=dice.set_width} or more equal dice in a roll. It is written width×height.
  - id: loose-die
    name: {es: Dado suelto, en: Loose die}
    section: "1.3"
    meaning:
      es: El que no entra en ninguna serie de su tirada. Aún puede ensanchar la de un compañero.
      en: One that is in no set of its roll. It can still widen a partner's set.
  - id: height
    name: {es: Altura, en: Height}
    section: "1.4"
    meaning:
      es: El número que se repite en una serie. Dice lo bien que sale la acción.
      en: The number that a set repeats. It says how well the action goes.
  - id: width
    name: {es: Anchura, en: Width}
    section: "1.4"
    meaning:
      es: Cuántos dados tiene una serie. Dice lo rápido que sale la acción.
      en: How many dice a set has. It says how fast the action goes.
  - id: expert-die
    name: {es: Dado Experto, en: Expert die}
    also: {es: dados Expertos, en: "Expert dice, ed"}
    section: "2.1"
    meaning:
      es: Un dado cuya altura eliges antes de tirar. Ante un penalizador, anula −1d y se tira como uno normal.
      en: A die whose height you choose before the roll. Under a penalty, it cancels −1d and is rolled as a normal die.
  - id: trump-die
    name: {es: Dado de Triunfo, en: Trump die}
    also: {es: "dados de Triunfo, dt, dado de Contoneo", en: "Trump dice, td, Wiggle die"}
    section: "2.2"
    meaning:
      es: Un dado sobrenatural cuya altura eliges con la tirada ya a la vista.
      en: A supernatural die whose height you choose once you have seen the roll.
  - id: difficulty
    name: {es: Dificultad, en: Difficulty}
    also: {es: altura mínima, en: least height}
    section: "3.1"
    meaning:
      es: La altura que debe alcanzar una serie para contar.
      en: The height that a set must reach to count.
  - id: least-width
    name: {es: Anchura mínima, en: Least width}
    also: {es: anchura exigida, en: minimum width}
    section: "3.2"
    meaning:
      es: La anchura que el DJ exige a una serie cuando hay prisa.
      en: The width that the GM asks of a set when time is short.
  - id: simplicity
    name: {es: Simplicidad, en: Simplicity}
    also: {es: bonificador, en: bonus dice}
    section: "3.3"
    meaning:
      es: De {=+dice.simplicity.low}d a {=+dice.simplicity.high}d que el DJ concede si la tarea es fácil para quien la intenta.
      en: From {=+dice.simplicity.low}d to {=+dice.simplicity.high}d that the GM grants when a task is easy for whoever tries it.
  - id: penalty
    name: {es: Penalizador, en: Penalty}
    also: {es: penalización, en: dice penalty}
    section: "3.4"
    meaning:
      es: Dados que salen de la reserva antes de tirar, porque las circunstancias estorban.
      en: Dice that leave the pool before the roll, because circumstances get in the way.
  - id: time-scale
    name: {es: Escala de tiempo, en: Time scale}
    also: {es: unidad de tiempo, en: unit of time}
    section: "4.1"
    meaning:
      es: La unidad en la que el DJ mide una tarea, de turnos de combate a días o más.
      en: The unit in which the GM measures a task, from combat rounds to days or more.
  - id: taking-your-time
    name: {es: Tomarse tiempo, en: Taking your time}
    also: {es: tomarte tu tiempo, en: extra time}
    section: "4.2"
    meaning:
      es: Gastar tiempo antes de tirar. Cada unidad baja la dificultad un punto.
      en: Spending time before the roll. Each unit lowers the difficulty by one.
  - id: automatic-success
    name: {es: Éxito automático, en: Automatic success}
    section: "4.3"
    meaning:
      es: Un {=automatic} sin tirar, a cambio de {=dice.time.base} unidades de tiempo y con permiso del DJ.
      en: A {=automatic} without a roll, for {=dice.time.base} units of time and with the GM's leave.
  - id: static-contest
    name: {es: Enfrentamiento estático, en: Static contest}
    section: "5.1"
    meaning:
      es: Una tirada contra algo que no reacciona a lo que haces.
      en: A roll against something that does not react to what you do.
  - id: dynamic-contest
    name: {es: Enfrentamiento dinámico, en: Dynamic contest}
    also: {es: tirada enfrentada, en: opposed roll}
    section: "5.2"
    meaning:
      es: Una tirada contra la de un rival. Decide la anchura si hay prisa, y la altura si no.
      en: A roll against a rival's. Width decides if speed matters, and height if it does not.
  - id: cooperation
    name: {es: Cooperación, en: Cooperation}
    also: {es: "cooperar, ayudar", en: "helping, teamwork"}
    section: "5.3"
    meaning:
      es: Varios personajes en una misma tarea. Juntan sus reservas, salvo que corran contra un rival.
      en: Several characters on one task. They add up their pools, unless they are racing a rival.
  - id: multiple-actions
    name: {es: Acciones múltiples, en: Multiple actions}
    section: "6.1"
    meaning:
      es: Varias acciones con una tirada de la reserva menor, penalizada. Cada una necesita su serie.
      en: Several actions on one roll of the smallest pool, at a penalty. Each needs its own set.
  - id: gm
    name: {es: DJ, en: GM}
    also: {es: director de juego, en: game master}
    section: "1.1"
    meaning:
      es: Quien dirige la partida, pide las tiradas y fija sus modificadores.
      en: Whoever runs the game, calls for rolls and sets their modifiers.
  - id: ore
    name: {es: One Roll Engine, en: One Roll Engine}
    also: {es: "ORE, ORE Oscuro", en: "ORE, Dark ORE"}
    meaning:
      es: El sistema de dados de NÉMESIS, abreviado ORE. Su variante de horror se conoce como ORE Oscuro.
      en: The dice system of NÉMESIS, ORE for short. Its horror variant is known as Dark ORE.
