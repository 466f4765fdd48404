# Random tables: their labels, their fields and their findings.
table.roll: {es: "Tirar 1d{die}", en: "Roll a d{die}"}
table.roll-dice: {es: "Tirar {dice}", en: "Roll {dice}"}
table.chance: {es: Prob., en: Chance}
table.chance-at: {es: "Prob. con {bonus:+}", en: "Chance at {bonus:+}"}
table.modifier: {es: Modificador, en: Modifier}
table.less: {es: "{name}: uno menos", en: "{name}: one less"}
table.more: {es: "{name}: uno más", en: "{name}: one more"}
table.then: {es: "Tira en {tables}.", en: "Roll on {tables}."}
table.named: {es: "«{name}»", en: "“{name}”"}
table.total: {es: "{low}", en: "{low}"}
table.range: {es: "{low}–{high}", en: "{low}–{high}"}
table.signed-range: {es: "{low}\_a\_{high}", en: "{low}\_to\_{high}"}
table.from: {es: "{low}+", en: "{low}+"}
table.up-to: {es: "{high} o menos", en: "{high} or less"}

field.modifier: {es: Modificador, en: Modifier}
field.then: {es: Luego, en: Then}
schema.data-table.columns:
  es: Las cabeceras. Un valor suelto sirve para todos los idiomas.
  en: The headings. A lone value serves every language.
schema.data-table.rows: {es: "Las filas, por orden.", en: "The rows, in order."}
schema.data-table.die:
  es: Las caras de un dado, o una tirada como `2d6` o `d66`. Los `roll` de las filas deben cubrir todos sus totales, una sola vez.
  en: One die's sides, or dice such as `2d6` or `d66`. The rows' `roll` must cover all their totals, once each.
schema.data-table.modifier:
  es: Un número que el lector elige antes de tirar y que se suma al total.
  en: A number that the reader sets before rolling, and that is added to the total.
schema.table-modifier.min: {es: Su valor más bajo., en: Its lowest value.}
schema.table-modifier.max: {es: Su valor más alto., en: Its highest value.}
schema.table-modifier.default:
  es: Su valor inicial. Si falta, el más cercano a 0.
  en: The value that it starts at. If left out, the nearest to 0.
schema.table-modifier.name: {es: Cómo lo llama la tabla., en: What the table calls it.}
schema.data-row.cells:
  es: Una celda por columna. Un valor suelto sirve para todos los idiomas.
  en: One cell for each column. A lone value serves every language.
schema.data-row.roll:
  es: "Los totales que llevan a esta fila: `3`, `1-7`, `13+` o `2-`."
  en: "The totals that lead to this row: `3`, `1-7`, `13+` or `2-`."
schema.data-row.then:
  es: El id de la tabla en la que se tira a continuación, o una lista de ellos.
  en: The id of the table to roll on next, or a list of them.

finding.wrong-cell-count: {es: "La fila tiene {cells} celdas y la tabla, {columns} columnas.", en: "The row has {cells} cells, and the table {columns} columns."}
finding.wrong-cell-count.fix: {es: "Da una celda por columna; una vacía se escribe `\"\"`.", en: "Give one cell to each column; an empty one is `\"\"`."}
finding.die-range: {es: "Las filas no cuadran con el dado: {reason}.", en: "The rows do not fit the die: {reason}."}
finding.die-range.why:
  es: Cada total que pueda salir debe llevar a una sola fila, sin huecos ni solapamientos.
  en: Each total that can come up must lead to exactly one row, with no gap and no overlap.
finding.die-range.fix: {es: "El `roll` de esta fila debe empezar en {expected}.", en: "This row's `roll` must start at {expected}."}
finding.die-uncovered: {es: "Las filas no acaban donde acaba el dado: {reason}.", en: "The rows do not end where the die does: {reason}."}
finding.die-uncovered.fix: {es: "Haz que la fila más alta acabe en {die}.", en: "Make the highest row end at {die}."}
finding.unreachable-row:
  es: "La fila {range} no puede salir nunca: con {dice}, la tabla da {totals}."
  en: "The row {range} can never come up: on {dice}, the table gives {totals}."
finding.unreachable-row.fix:
  es: "Corrige su `roll` o quítala. Si se llega a ella con un modificador, decláralo: `modifier: {min: 0, max: 3}`."
  en: "Correct its `roll`, or remove it. If a modifier reaches it, declare that: `modifier: {min: 0, max: 3}`."
finding.constant-die: {es: "`{text}` da siempre el mismo total.", en: "`{text}` always gives the same total."}
finding.constant-die.fix: {es: "Escribe dados cuyo total varíe, como `2d6`.", en: "Write dice whose total varies, such as `2d6`."}
finding.table-without-die: {es: "No se puede tirar en la tabla `{target}`: no tiene dado.", en: "The table `{target}` cannot be rolled on: it has no die."}
finding.table-without-die.fix: {es: "Ponle un `die`, y un `roll` a cada fila.", en: "Give it a `die`, and each of its rows a `roll`."}
finding.table-circle: {es: "Las tablas se remiten en círculo: {tables}.", en: "The tables lead round in a circle: {tables}."}
finding.table-circle.fix:
  es: Quita este `then`. Para repetir la tirada, dilo en el texto de la fila.
  en: Remove this `then`. For a second roll, say so in the row's text.
finding.table-chain-too-long:
  es: "Esta fila puede dar lugar a {count} tiradas, y el máximo es {most}."
  en: "This row can lead to {count} rolls, and the most is {most}."
finding.table-chain-too-long.fix: {es: Haz que remita a menos tablas., en: Make it lead to fewer tables.}

table.gap:
  es: "ninguna tiene {count|el total|los totales} {totals}"
  en: "none has the {count|total|totals} {totals}"
table.overlap:
  es: "{count|el total|los totales} {totals} {count|está|están} también en la fila {other}"
  en: "the {count|total|totals} {totals} {count|is|are} also in the row {other}"
table.below: {es: "con {dice} no sale menos de {low}", en: "{dice} gives no less than {low}"}
table.above: {es: "llegan hasta {last}, y con {dice} no sale más de {high}", en: "they go up to {last}, and {dice} gives no more than {high}"}
table.no-roll: {es: "a esta le falta su `roll`", en: "this one has no `roll`"}
table.fix.range:
  es: "Escribe en `roll` un total, dos de menor a mayor o un extremo abierto: `7`, `2-3`, `13+`, `2 o menos`."
  en: "Give `roll` one total, two with the lower first, or an open end: `7`, `2-3`, `13+`, `2 or less`."
table.fix.inside: {es: "Quita esta fila, o saca sus totales de la fila {other}.", en: "Remove this row, or take its totals out of the row {other}."}
table.fix.open-end:
  es: "El dado explota: deja abierta la fila más alta con un `+`, o añade una para `{range}`."
  en: "The die explodes: leave the highest row open with a `+`, or add one for `{range}`."
