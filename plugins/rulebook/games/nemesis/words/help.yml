# The `--help` of the game's commands.

help.roll.nemesis: {es: Tira una reserva y lee sus series., en: "Roll a pool, and read its sets."}
help.roll.nemesis.--aim:
  es: "Qué importa más al ordenar las series y colocar los dados de Triunfo. Por defecto: height (la altura)."
  en: "What matters more, in ordering the sets and setting Trump dice. Default: height."
help.roll.nemesis.--set-trump:
  es: Coloca tú un dado de Triunfo. Para hacerlo tras ver la tirada, repite la misma --seed.
  en: Set a Trump die yourself. Repeat a --seed to do so after seeing the roll.
help.odds.nemesis:
  es: La probabilidad exacta de que una reserva saque una serie.
  en: The exact odds that a pool makes a set.
help.nemesis.dice: {es: Cuántos dados normales., en: How many normal dice.}
help.nemesis.expert:
  es: Un dado Experto colocado a esta altura, o `roll` para tirarlo. Una vez por dado.
  en: An Expert die set to this height, or `roll` to roll it. Once for each die.
help.nemesis.trump: {es: Cuántos dados de Triunfo., en: How many Trump dice.}
help.nemesis.difficulty: {es: La altura mínima., en: The least height.}
help.nemesis.width: {es: La anchura mínima., en: The least width.}
help.nemesis.simplicity:
  es: Los dados que añade una tarea fácil.
  en: Dice added for an easy task.
help.nemesis.penalty:
  es: Los dados de penalizador, aparte de los de --actions.
  en: Dice of penalty, besides those for --actions.
help.nemesis.spend:
  es: Gasta en el penalizador el dado Experto de esta altura. Una vez por dado.
  en: Spend the Expert die of this height on the penalty. Once for each die.
help.nemesis.actions: {es: Cuántas acciones a la vez., en: How many actions at once.}
help.nemesis.extra-time:
  es: Las unidades de tiempo dedicadas a bajar la dificultad.
  en: Units of time spent to lower the difficulty.

# Words that stand for a value.
help.value.height: {es: ALTURA, en: HEIGHT}
