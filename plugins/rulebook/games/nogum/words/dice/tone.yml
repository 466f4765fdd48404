nogum.rank.fumble: {es: Pifia, en: Fumble}
nogum.rank.failure: {es: Fallo, en: Failure}
nogum.rank.cost: {es: Éxito con coste, en: Success at a cost}
nogum.rank.success: {es: Éxito, en: Success}
nogum.rank.critical: {es: Crítico, en: Critical}
nogum.reading.red: {es: el rojo, en: the red}
nogum.reading.sum: {es: la suma, en: the sum}
nogum.reading.higher: {es: el mayor, en: the higher}
nogum.reading.lower: {es: el menor, en: the lower}
nogum.optimism.high: {es: Optimista, en: Optimistic}
nogum.optimism.neutral: {es: Neutro, en: Neutral}
nogum.optimism.low: {es: Opresivo, en: Oppressive}
nogum.chaos.low: {es: Predecible, en: Predictable}
nogum.chaos.medium: {es: Neutro, en: Neutral}
nogum.chaos.high: {es: Caótico, en: Chaotic}
nogum.difficulty.easy: {es: Fácil, en: Easy}
nogum.difficulty.standard: {es: Estándar, en: Standard}
nogum.difficulty.hard: {es: Difícil, en: Hard}
nogum.difficulty.heroic: {es: Heroica, en: Heroic}

nogum.card.name: {es: Tarjeta, en: Card}
nogum.card.reading: {es: Se lee, en: Read}
nogum.card.tn: {es: TN, en: TN}
nogum.card.fumble: {es: Pifia, en: Fumble}
nogum.card.critical: {es: Crítico, en: Critical}
nogum.card.cost: {es: Con coste, en: At a cost}
nogum.card.doubles: {es: "doble {band}", en: "double {band}"}

nogum.cards: {es: Tarjetas de tono, en: Tone cards}
nogum.cards.intro:
  es: Siempre se tiran dos d10, uno rojo y otro azul. La tarjeta que esté sobre la mesa decide cómo se leen y, con ello, a qué sabe la partida.
  en: You always roll two d10s, one red and one blue. The card on the table decides how to read them, and so how the game feels.
nogum.cards.how: {es: Cómo se lee una tarjeta, en: How to read a card}
nogum.cards.step.1:
  es: Tira los dos dados y quédate con el número que pida la tarjeta.
  en: Roll both dice, and take the number that the card asks for.
nogum.cards.step.2:
  es: Si ese número, todavía sin bono, cae en la banda de pifia o en la de crítico, ya tienes el resultado.
  en: If that number, with no bonus yet, falls in the fumble or critical band, that is your outcome.
nogum.cards.step.3:
  es: "Si no, súmale tu bono, que nunca baja de {low:+} ni pasa de {high:+}. Aciertas si llegas a la TN, el número objetivo."
  en: "Otherwise add your bonus, which is held between {low:+} and {high:+}. You succeed if you reach the TN, the target number."
nogum.cards.step.4:
  es: Cuando el total cae en la banda de coste, lo consigues, pero el DJ te cobra algo.
  en: When the total falls in the cost band, you get what you wanted, but the GM makes you pay.
nogum.quadrant: {es: El Cuadrante, en: The Quadrant}
nogum.quadrant.corner: {es: El mundo es…, en: The world is…}
nogum.quadrant.gap: {es: Sin tarjeta, en: No card}
nogum.quadrant.caption:
  es: Optimismo en las filas, caos en las columnas. La cifra es la probabilidad de conseguirlo sin bono.
  en: Optimism by row, chaos by column. The figure is the chance that a roll works out with no bonus.

nogum.odds.bonus: {es: Bono, en: Bonus}
nogum.odds.fumble: {es: Pifia, en: Fumble}
nogum.odds.failure: {es: Fallo, en: Failure}
nogum.odds.cost: {es: Coste, en: Cost}
nogum.odds.success: {es: Éxito, en: Success}
nogum.odds.critical: {es: Crítico, en: Critical}
nogum.odds.works: {es: Sale, en: Works}
nogum.odds.caption:
  es: "{card}: probabilidades exactas, en %. «Sale» suma coste, éxito y crítico."
  en: "{card}: exact odds, in %. “Works” adds up cost, success and critical."
nogum.odds.chart: {es: "{card}: resultados según el bono, en %", en: "{card}: outcomes at each bonus, in %"}
nogum.roll.line:
  es: "{card}: rojo {red}, azul {blue}. Cuenta {reading}: {read} {bonus:+} = {total} contra TN {tn}. {rank}."
  en: "{card}: red {red}, blue {blue}. Read {reading}: {read} {bonus:+} = {total} against TN {tn}. {rank}."

nogum.roller-page: {es: Tirador de dados, en: Dice roller}
nogum.roller-page.summary:
  es: Tira el dado rojo y el azul con cualquier tarjeta de tono, y mira las probabilidades exactas.
  en: Roll the red die and the blue on any tone card, and see the exact odds.
nogum.roller-page.more: {es: "Para elegir tarjeta, mira", en: "To choose a card, see"}
nogum.roller.card: {es: Tarjeta, en: Card}
nogum.roller.bonus: {es: Bono, en: Bonus}
nogum.roller.less: {es: Restar 1 al bono, en: Lower the bonus by 1}
nogum.roller.more: {es: Sumar 1 al bono, en: Raise the bonus by 1}
nogum.roller.difficulty: {es: Dificultad, en: Difficulty}
nogum.roller.roll: {es: Tirar, en: Roll}
nogum.roller.red: {es: Rojo, en: Red}
nogum.roller.blue: {es: Azul, en: Blue}
nogum.roller.counts: {es: cuenta, en: counts}
nogum.roller.sum: {es: "{read} {bonus:+} = {total} contra TN {tn}", en: "{read} {bonus:+} = {total} against TN {tn}"}
nogum.roller.band: {es: "Lo deciden los dados, sea cual sea el total.", en: "The dice settle it, whatever the total."}
nogum.roller.surplus:
  es: "Se tira con {bonus:+}. Te {surplus|sobra|sobran} {surplus} para intentar algo más difícil."
  en: "You roll at {bonus:+}, with {surplus} to spare for a bolder attempt."
nogum.roller.gm-decides:
  es: "El bono no llega a {bonus:+}: el DJ puede negar la tirada. Si la concede, es con {bonus:+}."
  en: "The bonus is below {bonus:+}: the GM may refuse the roll. If allowed, it is at {bonus:+}."
nogum.roller.odds: {es: Probabilidades, en: Odds}
nogum.roller.works: {es: "Sale el {chance} de las veces", en: "Works out {chance} of the time"}
nogum.roller.history: {es: Últimas tiradas, en: Last rolls}
nogum.roller.sheet.title: {es: Con una ficha, en: From a sheet}
nogum.roller.sheet.who: {es: Ficha, en: Sheet}
nogum.roller.sheet.none: {es: Ninguna, en: None}
nogum.roller.sheet.party: {es: El grupo, en: The party}
nogum.roller.sheet.saved: {es: Tus fichas, en: Your sheets}
nogum.roller.sheet.book: {es: Del libro, en: From the book}
nogum.roller.sheet.skill: {es: Habilidad, en: Skill}
nogum.roller.sheet.limited: {es: con la Llave Limitada, en: with the Limited Key}
nogum.roller.sheet.bar: {es: "Barra {bar}", en: "{bar} bar"}
nogum.roller.sheet.health: {es: Vida, en: Health}
nogum.roller.sheet.hint:
  es: Marca solo las heridas que estorben. El bono y la dificultad de arriba se suman a la habilidad.
  en: Set only the wounds that get in the way. The bonus and difficulty above add to the skill.
nogum.roller.sheet.party-hint:
  es: Son sus heridas en la campaña, y cambiarlas aquí las cambia allí. El bono y la dificultad de arriba se suman a la habilidad.
  en: These are their wounds in the campaign, and a change here is a change there. The bonus and difficulty above add to the skill.
nogum.roller.sheet.hinders: {es: "{bar}: estorba", en: "{bar}: gets in the way"}
nogum.roller.sheet.wounds: {es: "heridas {amount:+}", en: "wounds {amount:+}"}
nogum.roller.sheet.total: {es: "en total {bonus:+}", en: "{bonus:+} in all"}
nogum.roller.sheet.broken:
  es: Esa ficha no se puede leer con estas reglas. Sigue guardada tal cual.
  en: That sheet cannot be read with these rules. It is still saved, unchanged.
nogum.roller.gap.title: {es: Estilo y niveles, en: Style and levels}
nogum.roller.gap.level: {es: "Tu nivel, con Llave", en: "Your level, with Key"}
nogum.roller.gap.against: {es: Nivel del rival, en: Opponent's level}
nogum.roller.gap.same: {es: El mismo, en: The same}
nogum.roller.gap.style: {es: Tirar Estilo, en: Roll Style}
nogum.roller.gap.styled: {es: "Estilo {bonus:+}: ya has ganado, y los dados dicen cómo queda.", en: "Style {bonus:+}: you have won, and the dice say how it looks."}
nogum.roller.gap.above: {es: Estás por encima., en: You are on a higher level.}
nogum.roller.gap.below: {es: "Estás por debajo: sin una Llave no hay tirada.", en: "You are on a lower level: without a Key there is no roll."}
nogum.roller.gap.style-name: {es: Estilo, en: Style}
nogum.roller.gap.odds: {es: Cómo ganas, en: How you win}
nogum.roller.tables.title: {es: Tablas y menús, en: Tables and menus}
nogum.roller.tables.table: {es: Tabla o menú, en: Table or menu}
nogum.roller.tables.pick: {es: Elegir al azar, en: Pick at random}
nogum.roller.tables.roll: {es: "Tirar 1d{die}", en: "Roll a d{die}"}

finding.bands-overlap: {es: La banda de crítico pisa la de pifia., en: The critical band overlaps the fumble band.}
finding.bands-overlap.fix: {es: Haz que el crítico empiece por encima de la pifia., en: Start the critical band above the fumble band.}
finding.cost-off-target: {es: La banda de coste no empieza en la TN., en: The cost band does not start at the TN.}
finding.cost-off-target.fix: {es: "Haz que empiece en {tn}.", en: "Start it at {tn}."}
finding.square-taken: {es: "Esa casilla del Cuadrante ya es de `{other}`.", en: "That square of the Quadrant belongs to `{other}`."}
finding.square-taken.fix: {es: "Elige un hueco, o quita `place`.", en: "Choose a gap, or remove `place`."}
