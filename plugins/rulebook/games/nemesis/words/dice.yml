nemesis.outcome.failure: {es: Fallo, en: Failure}
nemesis.outcome.partial: {es: Solo algunas acciones, en: Only some actions}
nemesis.outcome.success: {es: Éxito, en: Success}
nemesis.verdict.loss: {es: Pierdes, en: You lose}
nemesis.verdict.undecided: {es: Sin decidir, en: Undecided}
nemesis.verdict.win: {es: Ganas, en: You win}
nemesis.aim.height: {es: Calidad (altura), en: Quality (height)}
nemesis.aim.width: {es: Rapidez (anchura), en: Speed (width)}
nemesis.notation.normal: {es: "{count}d", en: "{count}d"}
nemesis.notation.expert: {es: "{count}de", en: "{count}ed"}
nemesis.notation.trump: {es: "{count}dt", en: "{count}td"}
nemesis.notation.sum: {es: "{left}+{right}", en: "{left}+{right}"}
nemesis.situation:
  es: "NÉMESIS, {dice}d para {actions} {actions|acción|acciones}"
  en: "NÉMESIS, {dice}d for {actions} {actions|action|actions}"
nemesis.and: {es: "{first} y {last}", en: "{first} and {last}"}

nemesis.table.pool: {es: Reserva, en: Pool}
nemesis.table.any-set: {es: Alguna serie, en: Any set}
nemesis.table.all-normal: {es: Todos normales, en: All normal}
nemesis.table.one-expert: {es: Uno Experto, en: One Expert}
nemesis.table.one-trump: {es: Uno de Triunfo, en: One Trump}
nemesis.table.task: {es: Tarea, en: Task}
nemesis.table.difficulty: {es: Dificultad, en: Difficulty}
nemesis.table.chance-with: {es: "% con {pool}", en: "% with {pool}"}
nemesis.table.width: {es: Anchura, en: Width}
nemesis.table.time: {es: Unidades de tiempo, en: Units of time}
nemesis.table.or-more: {es: "{width} o más", en: "{width} or more"}

nemesis.odds.pool: {es: "Probabilidad de sacar una serie, en %", en: "The chance of a set, in %"}
nemesis.odds.difficulty:
  es: Probabilidad de éxito según la dificultad, en %
  en: The chance of success at each difficulty, in %
nemesis.odds.width:
  es: Probabilidad de éxito según la anchura mínima, en %
  en: The chance of success at each least width, in %
nemesis.odds.actions:
  es: Probabilidad de lograr todas las acciones según cuántas intentes, en %
  en: The chance that every action succeeds, by how many you try, in %
nemesis.odds.special:
  es: "Probabilidad de éxito con dificultad {hardest}, en %"
  en: "The chance of success at difficulty {hardest}, in %"
nemesis.series.pool: {es: "{head}", en: "{head}"}
nemesis.series.difficulty: {es: "Dificultad {head}", en: "Difficulty {head}"}
nemesis.series.width: {es: "Anchura {head}", en: "Width {head}"}
nemesis.series.actions: {es: "Acciones: {head}", en: "Actions: {head}"}
nemesis.series.special: {es: "{head}", en: "{head}"}
nemesis.contest.height:
  es: "Tu reserva contra {rival} cuando decide la altura, en %"
  en: "Your pool against {rival} when height decides, in %"
nemesis.contest.width:
  es: "Tu reserva contra {rival} cuando decide la anchura, en %"
  en: "Your pool against {rival} when width decides, in %"

nemesis.roll.dice: {es: "Dados: {faces}", en: "Dice: {faces}"}
nemesis.roll.expert: {es: "Expertos: {faces}", en: "Expert: {faces}"}
nemesis.roll.trump: {es: "De Triunfo: {faces}", en: "Trump: {faces}"}
nemesis.plan:
  es: "Tiras {pool} y necesitas {actions} {actions|serie|series} de {least} como mínimo."
  en: "You roll {pool}, and need {actions} {actions|set|sets} of at least {least}."
nemesis.plan.lost:
  es: "Se {count|pierde|pierden} {count}d por pasar de {most} dados."
  en: "{count}d {count|is|are} lost to the limit of {most} dice."
nemesis.plan.cancelled:
  es: "{count} {count|dado Experto anula|dados Expertos anulan} −{count}d y {count|se tira como normal|se tiran como normales}."
  en: "{count} Expert {count|die cancels|dice cancel} −{count}d and {count|is|are} rolled as normal."
nemesis.plan.removed:
  es: "El penalizador quita {count}d."
  en: "The penalty removes {count}d."
nemesis.plan.spent:
  es: "Gastas {count|el Experto de altura|los Expertos de alturas} {heights}."
  en: "You spend the Expert {count|die|dice} set to {heights}."
nemesis.roll.set:
  es: "{set}: tarda {time} {time|unidad|unidades} de tiempo."
  en: "{set}: takes {time} {time|unit|units} of time."
nemesis.roll.reserved:
  es: "{line} Solo vale para acciones de la reserva que has tirado."
  en: "{line} Only for actions of the pool that you rolled."
nemesis.roll.short: {es: "{set}: no llega al mínimo.", en: "{set}: falls short."}
nemesis.roll.no-set: {es: No hay ninguna serie., en: There is no set.}
nemesis.roll.choose-sets:
  es: "Elige {count} de las series que valen."
  en: "Choose {count} of the sets that count."
nemesis.roll.choose-actions:
  es: "{count|Sale|Salen} {count} de tus {actions} acciones: elige {count|cuál|cuáles}."
  en: "{count} of your {actions} actions {count|succeeds|succeed}: choose which."

finding.expert-height-repeated:
  es: "Hay más de un dado Experto en el {height}."
  en: "More than one Expert die is set to {height}."
finding.expert-height-repeated.fix: {es: Pon cada uno en una altura distinta., en: Set each to a different height.}
finding.no-such-expert:
  es: "No queda ningún dado Experto de altura {height} que gastar."
  en: "No Expert die set to {height} is left to spend."
finding.no-such-expert.fix:
  es: Indica una de las alturas que has dado con `--expert`.
  en: Name one of the heights that you gave with `--expert`.
finding.too-many-spent:
  es: "El penalizador gasta {count} {count|dado Experto|dados Expertos}."
  en: "The penalty spends {count} Expert {count|die|dice}."
finding.too-many-spent.fix:
  es: No elijas más de los que gasta. Para tirar otro, usa `--expert roll`.
  en: Choose no more than it spends. To roll another, use `--expert roll`.
finding.too-many-trumps:
  es: "En la reserva {count|queda|quedan} {count} {count|dado|dados} de Triunfo."
  en: "The pool is left with {count} Trump {count|die|dice}."
finding.too-many-trumps.fix: {es: Da como mucho una altura por dado., en: Give at most one height for each die.}
finding.not-a-pool: {es: "`{text}` no es una reserva de dados.", en: "`{text}` is not a pool of dice."}
finding.not-a-pool.fix:
  es: Escribe algo como `5d` o `4d+1de+1dt`, sin espacios.
  en: Write something like `5d` or `4d+1ed+1td`, without spaces.
finding.difficulty-out-of-order:
  es: "Esta dificultad no supera a la anterior, que es {previous}."
  en: "This difficulty is not above the one before it, which is {previous}."
finding.difficulty-out-of-order.fix:
  es: Ordénalas de menor a mayor, sin repetir ninguna.
  en: List them from the lowest up, each once.
