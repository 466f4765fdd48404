formula.type.number: {es: un número, en: a number}
formula.type.truth: {es: una condición, en: a condition}
formula.type.text: {es: un texto, en: a text}
formula.type.dice: {es: una tirada de dados, en: a roll of dice}
formula.type.list: {es: una lista, en: a list}
formula.type.record: {es: un grupo de campos, en: a group of fields}
formula.type.entry: {es: una entrada, en: an entry}
formula.type.any: {es: un valor, en: a value}

finding.formula-syntax:
  es: "No se entiende la fórmula `{formula}`."
  en: "The formula `{formula}` cannot be read."
finding.formula-syntax.fix:
  es: Revisa los paréntesis y que haya un signo entre cada dos valores. Los decimales llevan punto, y los textos, comillas.
  en: Check its brackets, and that there is a sign between each two values. Decimals take a point, and texts take quotes.
finding.formula-syntax.why:
  es: Una fórmula no es código Python. Solo admite números, textos, nombres, signos de aritmética y de comparación, y unas pocas funciones.
  en: A formula is not Python code. It takes only numbers, texts, names, the signs of arithmetic and comparison, and a few functions.
finding.formula-sign: {es: "Una fórmula no admite `{text}`.", en: "A formula cannot hold `{text}`."}
fix.formula-signs:
  es: "Usa `+ - * / // %`, `== != < <= > >=`, `and`, `or`, `not` o `in`, y cierra las comillas."
  en: "Use `+ - * / // %`, `== != < <= > >=`, `and`, `or`, `not` or `in`, and close any quotes."
fix.formula-dice:
  es: 'Una fórmula no tira dados. Para su media, escribe `average("2d6")`.'
  en: 'A formula rolls no dice. For their mean, write `average("2d6")`.'
finding.formula-name: {es: "La fórmula usa `{name}`, que no existe.", en: "The formula uses `{name}`, which does not exist."}
finding.formula-type:
  es: "En la fórmula, `{text}` da {found} donde hace falta {wanted}."
  en: "In the formula, `{text}` gives {found} where {wanted} is needed."
finding.formula-type.fix:
  es: Usa otro valor. `bulk > 0` y `has(notes)` son condiciones; `5 if magic else 0` es un número.
  en: Use another value. `bulk > 0` and `has(notes)` are conditions; `5 if magic else 0` is a number.
finding.formula-arguments: {es: "La función `{name}` recibe {takes}.", en: "The function `{name}` takes {takes}."}
finding.formula-arguments.fix: {es: Corrige lo que va entre sus paréntesis., en: Correct what is between its brackets.}
finding.formula-zero: {es: La fórmula divide entre cero., en: The formula divides by zero.}
finding.formula-zero.fix:
  es: Trata ese caso aparte, como en `6 / uses if uses > 0 else 0`.
  en: Treat that case apart, as in `6 / uses if uses > 0 else 0`.
finding.formula-no-value:
  es: La fórmula necesita un campo que se ha dejado vacío.
  en: The formula needs a field that has been left out.
finding.formula-no-value.fix:
  es: Rellénalo, dale un `default` o pregunta antes por él con `has(…)`.
  en: Fill it in, give it a `default`, or ask for it first with `has(…)`.
finding.formula-no-row: {es: "La fórmula busca `{key}`, y no está.", en: "The formula looks up `{key}`, which is not there."}
finding.formula-too-large:
  es: "La fórmula llega a un número de más de {digits} cifras."
  en: "The formula reaches a number of more than {digits} digits."
finding.formula-too-large.fix:
  es: Usa valores menores. Si es una fracción, redondéala con `round(…)`.
  en: Use smaller values. If it is a fraction, round it with `round(…)`.
finding.formula-too-long:
  es: "La fórmula pasa de {limit} caracteres o encadena más de {depth} operaciones."
  en: "The formula has over {limit} characters, or chains more than {depth} operations."
finding.formula-too-long.fix: {es: Divídela en varias más cortas., en: Split it into several shorter ones.}
finding.formula-too-many:
  es: "La fórmula recorre más de {limit} elementos."
  en: "The formula goes through more than {limit} items."
finding.formula-too-many.fix: {es: Acorta sus listas o quita algún `for`., en: "Shorten its lists, or remove a `for`."}
finding.formula-circle:
  es: "La fórmula depende de sí misma: {circle}."
  en: "The formula depends on itself: {circle}."
finding.formula-circle.fix:
  es: Rompe el círculo en alguno de esos pasos.
  en: Break the circle at one of those steps.

# A formula's words and functions, as a reader sees them.
formula.word.and: {es: "y", en: and}
formula.word.or: {es: o, en: or}
formula.word.not: {es: "no", en: not}
formula.word.if: {es: si, en: if}
formula.word.else: {es: "o, si no,", en: or else}
formula.word.in: {es: está en, en: is in}
formula.word.not-in: {es: no está en, en: is not in}
formula.word.for: {es: por cada elemento de, en: for each of}
formula.word.ceil: {es: redondeo al alza, en: round up}
formula.word.floor: {es: redondeo a la baja, en: round down}
formula.word.round: {es: redondeo, en: round}
formula.word.abs: {es: valor absoluto, en: absolute value}
formula.word.min: {es: mínimo, en: lowest}
formula.word.max: {es: máximo, en: highest}
formula.word.sum: {es: suma, en: sum}
formula.word.count: {es: cuántos, en: how many}
formula.word.len: {es: cuántos, en: how many}
formula.word.any: {es: alguno, en: any}
formula.word.all: {es: todos, en: all}
formula.word.has: {es: tiene, en: has}
formula.word.average: {es: media, en: average}
formula.word.least: {es: menor total, en: lowest total}
formula.word.most: {es: mayor total, en: highest total}
formula.if: {es: "Si {condition}", en: "If {condition}"}
formula.otherwise: {es: En cualquier otro caso, en: Otherwise}
formula.name.total: {es: total, en: total}
formula.name.highest: {es: dado más alto, en: highest die}
formula.name.lowest: {es: dado más bajo, en: lowest die}
