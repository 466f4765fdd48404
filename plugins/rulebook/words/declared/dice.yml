# Dice notation, and the rolls that a game declares.
finding.bad-dice: {es: "«{text}» no es una tirada de dados.", en: "“{text}” is not a roll of dice."}
finding.bad-dice.fix:
  es: "Escríbela como `2d6+1`, `d20`, `4d6kh3`, `2d20kl1`, `3d6!`, `4dF`, `d%`, `d66` o `6d10>=7`."
  en: "Write it like `2d6+1`, `d20`, `4d6kh3`, `2d20kl1`, `3d6!`, `4dF`, `d%`, `d66` or `6d10>=7`."
finding.dice-too-long:
  es: "La tirada ocupa más de {most} caracteres."
  en: "The roll is longer than {most} characters."
finding.dice-too-long.fix:
  es: "Agrupa los dados iguales: `3d6` en vez de `d6+d6+d6`."
  en: "Put like dice together: `3d6` instead of `d6+d6+d6`."
finding.dice-too-many:
  es: "«{text}» tira demasiados dados: {count}, y el límite es {most}."
  en: "“{text}” rolls too many dice: {count}, and the limit is {most}."
finding.dice-too-many.fix: {es: Tira menos dados., en: Roll fewer dice.}
finding.dice-number:
  es: "«{text}» tiene un número mayor que {most}."
  en: "“{text}” has a number above {most}."
finding.dice-number.fix: {es: Usa un número más pequeño., en: Use a smaller number.}
finding.dice-none: {es: "«{text}» pide tirar 0 dados.", en: "“{text}” asks for 0 dice."}
finding.dice-none.fix: {es: Tira al menos uno., en: Roll at least one.}
finding.dice-keep:
  es: "«{text}» se queda con {amount} {amount|dado|dados} de {count}."
  en: "“{text}” keeps {amount} {amount|die|dice} out of {count}."
finding.dice-keep.fix:
  es: Quédate al menos con uno, y con no más de los que tiras.
  en: Keep at least one, and no more than you roll.
finding.dice-sides:
  es: "«{text}» tiene un dado sin caras, o con demasiadas."
  en: "“{text}” has a die with no sides, or with too many."
finding.dice-sides.fix: {es: "Dale entre 1 y {most} caras.", en: "Give it from 1 to {most} sides."}
finding.dice-explode:
  es: "En «{text}», un d{sides} no puede explotar."
  en: "In “{text}”, a d{sides} cannot explode."
finding.dice-explode.fix:
  es: "Quita el `!`. Solo explotan los dados corrientes de dos caras o más."
  en: "Remove the `!`. Only ordinary dice of two sides or more explode."
finding.dice-too-costly:
  es: "La tirada «{text}» es demasiado grande para calcular sus probabilidades exactas."
  en: "The roll “{text}” is too large for its exact odds to be worked out."
finding.dice-too-costly.fix: {es: "Usa menos dados, o dados de menos caras.", en: "Use fewer dice, or dice with fewer sides."}

dice.faces: {es: "Dados: {faces}", en: "Dice: {faces}"}
dice.dropped: {es: "{face} (descartado)", en: "{face} (dropped)"}
dice.mean: {es: "Media: {value}", en: "Mean: {value}"}
dice.depth:
  es: "Un dado que explota se vuelve a tirar {count} veces como mucho; la última tirada se queda como salga."
  en: "An exploding die is thrown again at most {count} times; the last throw stands as it falls."

rolls.written: {es: "Tira {dice}.", en: "Roll {dice}."}
rolls.outcomes: {es: Resultados, en: Outcomes}
rolls.odds: {es: Probabilidades, en: Odds}
rolls.outcome: {es: Resultado, en: Outcome}
rolls.chance: {es: Probabilidad, en: Chance}
rolls.setting: {es: "{name} {value}", en: "{name} {value}"}
rolls.alone: {es: "{name}", en: "{name}"}
rolls.with: {es: "{name} ({settings})", en: "{name} ({settings})"}
rolls.by: {es: "{title}, según {name}", en: "{title}, by {name}"}
rolls.heading: {es: "{name}: {dice}", en: "{name}: {dice}"}
rolls.more:
  es: "{name}: {count} {count|combinación|combinaciones} más"
  en: "{name}: {count} more {count|combination|combinations}"
rolls.which: {es: "Indica qué tirada de `{game}`: {options}.", en: "Say which roll of `{game}`: {options}."}
rolls.none:
  es: "El juego `{game}` no declara ninguna tirada. Escribe una en data/{game}/rolls/."
  en: "The game `{game}` declares no rolls. Write one in data/{game}/rolls/."

roller.roll: {es: Tirar, en: Roll}
roller.rolls: {es: "Se tira {dice}.", en: "Rolls {dice}."}
roller.odds: {es: Probabilidades, en: Odds}
roller.history: {es: Últimas tiradas, en: Last rolls}
roller.less: {es: "{name}: uno menos", en: "{name}: one less"}
roller.more: {es: "{name}: uno más", en: "{name}: one more"}
roller.total: {es: "{dice} → {total}", en: "{dice} → {total}"}
roller.dropped: {es: descartado, en: dropped}

finding.roll-slot:
  es: "«{text}» tiene un hueco vacío, sin cerrar o pegado a un número."
  en: "“{text}” has a slot that is empty, unclosed or run on to a number."
finding.roll-slot.fix:
  es: "Pon el nombre de la entrada entre llaves, y sepárala de los números con `+` o `-`."
  en: "Put the input's name in braces, and part it from any number with `+` or `-`."
finding.roll-slot-fraction:
  es: "`{text}` da {value}, que no es un número entero."
  en: "`{text}` gives {value}, which is not a whole number."
finding.roll-slot-fraction.fix:
  es: "Redondéalo con `floor`, `ceil` o `round`."
  en: "Round it with `floor`, `ceil` or `round`."
finding.roll-slot-negative:
  es: "`{text}` da {value}, pero un número de dados o de caras no puede ser negativo."
  en: "`{text}` gives {value}, but a number of dice or of sides cannot be negative."
finding.roll-slot-negative.fix:
  es: "Sube el `min` de la entrada, o escribe `max(0, …)` en el hueco."
  en: "Raise the input's `min`, or write `max(0, …)` in the slot."
finding.roll-fails-with: {es: "Con {settings}: {reason}", en: "With {settings}: {reason}"}
finding.roll-fails-with.why:
  es: Una tirada se comprueba con todas las combinaciones de sus entradas. Se muestra la primera que falla.
  en: A roll is checked with every combination of its inputs. The first that fails is shown.
finding.roll-uncovered: {es: "Ningún resultado cubre {text}.", en: "No outcome covers {text}."}
finding.roll-uncovered.fix:
  es: "Amplía algún `when`, o quita el del último resultado para que recoja todo lo demás."
  en: "Widen a `when`, or remove the last outcome's, so that it takes all that is left."
finding.roll-outcome-never:
  es: "El resultado `{id}` no puede salir nunca."
  en: "The outcome `{id}` can never happen."
finding.roll-outcome-never.fix:
  es: "Vale el primero que se cumple: súbelo en la lista, corrige su `when` o quítalo."
  en: "The first that holds is taken: move it up the list, correct its `when`, or remove it."
finding.roll-outcome-twice:
  es: "Otro resultado de esta tirada ya tiene el identificador `{id}`."
  en: "Another outcome of this roll already has the id `{id}`."
finding.roll-outcome-twice.fix:
  es: "Dale otro, o une las dos condiciones con `or`."
  en: "Give it another, or join the two conditions with `or`."
finding.roll-outcome-count: {es: "La tirada tiene {count} resultados.", en: "The roll has {count} outcomes."}
finding.roll-outcome-count.fix:
  es: "Dale entre 1 y {most}. Una lista más larga va mejor en una tabla, en `tables/`."
  en: "Give it from 1 to {most}. A longer list is better as a table, in `tables/`."
finding.roll-inputs:
  es: "La tirada tiene {count} entradas y el límite es {most}."
  en: "The roll has {count} inputs, and the limit is {most}."
finding.roll-inputs.fix: {es: Junta en una sola las que solo se suman., en: Merge those that are only added together.}
finding.roll-situations:
  es: "Las entradas dan {count} combinaciones y el límite es {most}."
  en: "The inputs make {count} combinations, and the limit is {most}."
finding.roll-situations.fix:
  es: "Acerca su `min` y su `max`, o junta en una sola las que solo se suman."
  en: "Bring their `min` and `max` closer, or merge those that are only added together."
finding.roll-too-costly:
  es: Esta tirada es demasiado grande para calcular sus probabilidades con todas las combinaciones de sus entradas.
  en: This roll is too large for its odds to be worked out with every combination of its inputs.
finding.roll-too-costly.fix:
  es: "Usa menos dados, acota más las entradas o cuenta menos caras con `count`."
  en: "Use fewer dice, narrow the inputs, or `count` fewer faces."
finding.roll-input-name:
  es: "Una entrada no puede llamarse `{name}`."
  en: "An input cannot be called `{name}`."
finding.roll-input-name.fix:
  es: "Usa una sola palabra que empiece por letra y que no signifique ya algo en una condición, como `total`, `highest`, `lowest`, `count` o `and`."
  en: "Use one word that starts with a letter and has no meaning yet in a condition, as `total`, `highest`, `lowest`, `count` and `and` do."
finding.roll-input-range:
  es: "El `min`, {low}, es mayor que el `max`, {high}."
  en: "The `min`, {low}, is above the `max`, {high}."
finding.roll-input-range.fix: {es: Intercámbialos., en: Swap them.}
finding.roll-input-unused:
  es: "Ni `roll` ni ningún `when` usan la entrada `{name}`."
  en: "Neither `roll` nor any `when` uses the input `{name}`."
finding.roll-input-unused.fix:
  es: "Ponla entre llaves en `roll`, úsala en una condición o quítala."
  en: "Put it in braces in `roll`, use it in a condition, or remove it."
finding.roll-setting: {es: "`{text}` no da una entrada y su valor.", en: "`{text}` does not give an input and its value."}
finding.roll-setting.fix: {es: "Escríbelo como `{example}`, sin espacios.", en: "Write it like `{example}`, with no spaces."}
finding.roll-no-input: {es: "La tirada no tiene la entrada `{name}`.", en: "The roll has no input `{name}`."}
finding.roll-no-inputs: {es: "Sobra `{text}`: la tirada no tiene entradas.", en: "`{text}` sets nothing: the roll has no inputs."}
finding.roll-no-inputs.fix: {es: Quítalo., en: Remove it.}

rulebook.outcome-colour.fumble: {es: Pifia, en: Fumble}
rulebook.outcome-colour.failure: {es: Fallo, en: Failure}
rulebook.outcome-colour.cost: {es: Coste, en: Cost}
rulebook.outcome-colour.success: {es: Éxito, en: Success}
rulebook.outcome-colour.critical: {es: Crítico, en: Critical}

schema.declared-roll.roll:
  es: "Los dados, entre comillas, como `2d6+1`. Una entrada o una fórmula entre llaves pone un número."
  en: "The dice, in quotes, such as `2d6+1`. An input or a formula in braces stands for a number."
schema.declared-roll.inputs:
  es: Los números que se eligen antes de tirar, por su nombre.
  en: The numbers that are chosen before rolling, by name.
schema.declared-roll.outcomes:
  es: Lo que puede salir. Vale el primero cuya condición se cumple.
  en: What may come of the roll. The first whose condition holds is taken.
schema.roll-input.min: {es: El valor más bajo que admite., en: The lowest value that it takes.}
schema.roll-input.max: {es: El valor más alto que admite., en: The highest value that it takes.}
schema.roll-input.default:
  es: El valor con el que empieza. Si falta, el más cercano a 0.
  en: The value that it starts at. If left out, the one nearest to 0.
schema.roll-input.name: {es: Su etiqueta en el tirador y en las tablas., en: Its label in the roller and in tables.}
schema.roll-outcome.when:
  es: "Una condición sobre las entradas, `total`, `highest`, `lowest`, `count(CARA)` y los archivos de `rules/`. Si falta, se cumple siempre."
  en: "A condition on the inputs, `total`, `highest`, `lowest`, `count(FACE)` and the files in `rules/`. If left out, it always holds."
schema.roll-outcome.summary: {es: "Qué pasa entonces, en una o dos frases.", en: "What then happens, in a sentence or two."}
schema.roll-outcome.colour:
  es: "Su color en el tirador y en las gráficas, de `fumble` (el peor) a `critical` (el mejor)."
  en: "Its colour in the roller and in charts, from `fumble` (the worst) to `critical` (the best)."

field.inputs: {es: Entradas, en: Inputs}
field.outcomes: {es: Resultados, en: Outcomes}
