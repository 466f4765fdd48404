# The catalogues that a book declares in YAML.
entry.yes: {es: Sí, en: "Yes"}
entry.no: {es: "No", en: "No"}
entry.others: {es: Otros, en: Others}
entry.mentions: {es: Aparece en, en: Mentioned in}
entry.price-label: {es: Precio, en: Price}
entry.no-price: {es: sin precio, en: no price}
entry.price: {es: "{parts}", en: "{parts}"}
entry.amount: {es: "{amount} {unit}", en: "{amount} {unit}"}
entry.amount.labelled: {es: "{unit}: {amount}", en: "{unit}: {amount}"}
entry.line: {es: "{step}: {price}", en: "{step}: {price}"}
entry.total-line: {es: "Total: {price}", en: "Total: {price}"}
entry.step: {es: "{step}", en: "{step}"}
entry.step.of: {es: "{step} ({item})", en: "{step} ({item})"}
entry.value: {es: "{name} = {value}", en: "{name} = {value}"}
entry.list: {es: "[{items}]", en: "[{items}]"}
entry.formula.with: {es: "{formula}, con {values}", en: "{formula}, with {values}"}
entry.formula.when: {es: "porque {formula}", en: "because {formula}"}
entry.limit: {es: La entrada incumple un límite de su catálogo., en: The entry breaks a limit of its catalogue.}
entry.exception: {es: Excepción a las reglas, en: An exception to the rules}
entry.section.tally: {es: De dónde sale el precio, en: How the price is worked out}
entry.section.derived: {es: Valores calculados, en: Derived values}
entry.section.by: {es: "{field}: {value}", en: "{field}: {value}"}
entry.section.number: {es: "{field} {value}", en: "{field} {value}"}
entry.tally.step: {es: Concepto, en: For}
entry.tally.total: {es: Total, en: Total}
entry.tally.derived: {es: Según las reglas, en: By the rules}
entry.tally.printed: {es: Precio impreso, en: Printed price}
entry.tally.field: {es: Campo, en: Field}
entry.tally.value: {es: Valor, en: Value}
entry.filter.folder: {es: Grupo, en: Group}
entry.filter.most: {es: "{field}, como mucho", en: "{field}, at most"}
entry.order.rising: {es: "{field}, de menor a mayor", en: "{field}, lowest first"}
entry.order.falling: {es: "{field}, de mayor a menor", en: "{field}, highest first"}
print.index-of: {es: "Índice: {title}", en: "Index: {title}"}

ask.entry: {es: "Añade una entrada a «{name}».", en: "Add an entry to “{name}”."}
ask.field: {es: "{name}", en: "{name}"}
new.help.kind: {es: "El catálogo, si no se da como primera palabra.", en: "The catalogue, if it is not given as the first word."}
import.which-kind: {es: "Di de qué catálogo se trata con `--kind`: {kinds}.", en: "Say which catalogue with `--kind`: {kinds}."}
price.no-catalogue: {es: Ahí no hay ningún catálogo con precios., en: There is no catalogue with prices there.}
price.which: {es: "`{item}` puede ser de varios catálogos. Elige uno: {choices}.", en: "`{item}` may be in several catalogues. Choose one: {choices}."}
price.own-flag: {es: "`--{flag}` solo vale para el juego `{game}`.", en: "`--{flag}` is only for the game `{game}`."}
price.stated: {es: "El archivo dice: {price}.", en: "The file says: {price}."}

diff.entries.priced: {es: ": {price}", en: ": {price}"}
diff.entries-added: {es: Altas, en: Added}
diff.entries-added.line: {es: "{name} ({id}){priced}", en: "{name} ({id}){priced}"}
diff.entries-removed: {es: Bajas, en: Removed}
diff.entries-removed.line: {es: "{name} ({id})", en: "{name} ({id})"}
diff.entries-renamed: {es: Cambios de archivo, en: Renamed or moved}
diff.entries-renamed.line: {es: "{name}: {before} → {after}", en: "{name}: {before} → {after}"}
diff.entries-repriced: {es: Cambios de precio, en: Repriced}
diff.entries-repriced.line: {es: "{name} ({id}): {before} → {price}", en: "{name} ({id}): {before} → {price}"}
diff.entries-exceptions: {es: Excepciones nuevas, en: New exceptions}
diff.entries-exceptions.line:
  es: "{name} ({id}): {price}; las reglas dan {derived}"
  en: "{name} ({id}): {price}; the rules give {derived}"
diff.entries-lifted: {es: Excepciones retiradas, en: Exceptions lifted}
diff.entries-lifted.line: {es: "{name} ({id}){priced}", en: "{name} ({id}){priced}"}
diff.entries-edited: {es: Retoques, en: Edited}
diff.entries-edited.line: {es: "{name} ({id})", en: "{name} ({id})"}
diff.entries-illegal: {es: Pasan a incumplir un límite, en: Now over a limit}

fix.at-least: {es: "Usa un número de {low} en adelante.", en: "Use a number of {low} or more."}
fix.at-most: {es: "Usa un número que no pase de {high}.", en: "Use a number of {high} or less."}
fix.wrong-entry-price:
  es: "Escribe `precio: {yaml}`, o corrige los campos de los que sale."
  en: "Write `price: {yaml}`, or correct the fields that it comes from."
fix.derived-fraction:
  es: "Redondéalo con `floor(…)`, `ceil(…)` o `round(…)`, o dale al campo `type: fraction`."
  en: "Round it with `floor(…)`, `ceil(…)` or `round(…)`, or give the field `type: fraction`."
fix.derived-range:
  es: "`{field}` sale de `{formula}`: cambia los campos que usa."
  en: "`{field}` comes from `{formula}`: change the fields that it uses."
fix.has-already: {es: "Quítalo: toda entrada lo tiene ya.", en: "Remove it: every entry has one already."}
fix.data-image:
  es: "Ponla en la carpeta de los capítulos, `{folder}/`, y da su ruta desde ahí."
  en: "Put it in the chapters' folder, `{folder}/`, and give its path from there."
fix.of.choice: {es: "Da sus opciones, como `of: [arma, armadura]`.", en: "Give its options, as in `of: [weapon, armour]`."}
fix.of.reference: {es: "Nombra un catálogo, como `of: equipo`.", en: "Name one catalogue, as in `of: gear`."}
fix.of.list:
  es: "Nombra un tipo o un catálogo, como `of: text`, o da sus `fields`. Una lista no contiene listas, pero sí grupos que las tengan."
  en: "Name a type or a catalogue, as in `of: text`, or give its `fields`. A list holds no lists, though it may hold groups that have them."

finding.needs-of: {es: Falta decir qué admite este campo., en: This field does not say what it takes.}
finding.bad-field-name: {es: "`{name}` no vale como nombre de campo ni de moneda.", en: "`{name}` cannot name a field or a currency."}
finding.bad-field-name.fix:
  es: Empieza por una letra y usa solo letras, cifras y `_`. El rótulo que verá el lector va en `name`.
  en: Start with a letter, and use only letters, digits and `_`. The label that readers see goes in `name`.
finding.reserved-name: {es: "El nombre `{name}` ya tiene otro uso.", en: "The name `{name}` has another use already."}
finding.reserved-name.fix: {es: Elige otro., en: Choose another.}
finding.reserved-name.why:
  es: Toda entrada tiene ya `id`, `name`, `folder`, `former_ids` y `distinct_from`, y si lleva precio, `price` y `exception`. Un catálogo tampoco puede llamarse como otra carpeta del juego, por ejemplo `rules` o `tables`.
  en: Every entry has `id`, `name`, `folder`, `former_ids` and `distinct_from` already and, if it is priced, `price` and `exception`. Nor may a catalogue be named like another of the game's folders, such as `rules` or `tables`.
finding.too-many-fields: {es: "Aquí hay más de {limit} campos.", en: "There are more than {limit} fields here."}
finding.too-many-fields.fix: {es: Repártelos en grupos o en varios catálogos., en: "Share them among groups, or among several catalogues."}
finding.idle-setting: {es: "`{setting}` no haría nada en un campo como este.", en: "`{setting}` would do nothing in a field like this one."}
finding.idle-setting.fix: {es: "Quítalo, o cambia el `type`.", en: "Remove it, or change the `type`."}
finding.idle-setting.why:
  es: Solo los números tienen `min`, `max`, `unit` y `signed`. Un campo calculado no es una lista ni tiene `default`. Los campos de un grupo no se filtran.
  en: Only numbers have `min`, `max`, `unit` and `signed`. A derived field is no list, and has no `default`. A group's fields have no filters.
finding.bad-option: {es: "La opción `{text}` está vacía o lleva un signo que separa listas.", en: "The option `{text}` is empty, or has a sign that parts lists."}
finding.bad-option.fix:
  es: "Dale un identificador corto y deja el texto como rótulo: `of: {corta: Espada corta}`."
  en: "Give it a short id, and keep the text as its label: `of: {short: Short sword}`."
finding.bad-for: {es: "No se entiende `for: {text}`.", en: "`for: {text}` cannot be read."}
finding.bad-for.fix: {es: "Nombra el elemento y su lista, como `for: item in gear`.", en: "Name the item and its list, as in `for: item in gear`."}
finding.line-without-amount: {es: Esta línea del precio no cuesta nada., en: This line of the price has no amount.}
finding.line-without-amount.fix: {es: "Añade una moneda con su fórmula, como `coins: 2 * bulk`.", en: "Add a currency with its formula, as in `coins: 2 * bulk`."}
finding.chapter-on-list:
  es: "Este capítulo tendría la misma dirección que la lista del catálogo `{kind}`."
  en: "This chapter would have the same address as the list of the catalogue `{kind}`."
finding.chapter-on-list.fix:
  es: "Dale otro nombre al archivo, o pasa su texto al `summary` del catálogo. Cualquier capítulo puede mostrar la lista con `::catalogue {kind}`."
  en: "Give the file another name, or move its text to the catalogue's `summary`. Any chapter can show the list with `::catalogue {kind}`."
finding.empty-group:
  es: "Este título no se usa: no hay ninguna entrada en {folder}."
  en: "This title is not used: there is no entry in {folder}."
finding.empty-group.fix:
  es: Escribe el nombre exacto de la carpeta, mete en ella alguna entrada o quita el título.
  en: Give the folder's exact name, put an entry in it, or remove the title.
finding.unknown-kind: {es: "El juego no tiene el catálogo `{name}`.", en: "The game has no catalogue `{name}`."}
finding.which-entry: {es: "`{text}` no basta para saber de qué entrada se trata.", en: "`{text}` does not say which entry is meant."}
finding.which-entry.fix:
  es: "Da su catálogo y su identificador, como en `::entry equipo cuerda` o en `equipo:cuerda`."
  en: "Give its catalogue and its id, as in `::entry gear rope` or `gear:rope`."
finding.bad-table-option: {es: "`{text}` no es un filtro ni una opción de esta tabla.", en: "`{text}` is neither a filter nor an option of this table."}
finding.bad-table-option.fix:
  es: Escribe algo como `kind=weapon`, `bulk<=1`, `columns=bulk,price` o `sort=-price`. Solo los números se comparan con `<` y `>`.
  en: Write something like `kind=weapon`, `bulk<=1`, `columns=bulk,price` or `sort=-price`. Only numbers compare with `<` and `>`.
finding.formula-fault: {es: "Al calcular {name}: {cause}", en: "In working out {name}: {cause}"}
finding.formula-fault.why:
  es: La fórmula está bien escrita, pero falla con los valores de esa entrada. Si falla con varias, solo se nombra la primera.
  en: The formula is well written, but it fails on that entry's values. If it fails on several, only the first is named.
finding.broken-limit:
  es: "{message} No se cumple `{formula}`.{working:lines}"
  en: "{message} `{formula}` does not hold.{working:lines}"
finding.broken-limit.fix: {es: Cambia los valores de la entrada para que cumpla el límite., en: "Change the entry's values, so that it keeps the limit."}
finding.wrong-derived:
  es: "`{field}` no cuadra. El archivo dice: {declared}. Su fórmula da: {derived}."
  en: "`{field}` is wrong. The file says: {declared}. Its formula gives: {derived}."
finding.wrong-derived.fix: {es: "Quita `{field}`: se calcula solo.", en: "Remove `{field}`: it is worked out for you."}

field.fields: {es: Campos, en: Fields}
field.of: {es: De, en: Of}
field.limits: {es: Límites, en: Limits}
field.currencies: {es: Monedas, en: Currencies}
field.lines: {es: Líneas, en: Lines}
field.must: {es: Debe, en: Must}
field.message: {es: Mensaje, en: Message}
field.filter: {es: Filtro, en: Filter}
field.optional: {es: Opcional, en: Optional}
field.unit: {es: Unidad, en: Unit}
field.type: {es: Tipo, en: Type}
rulebook.field-type.text: {es: Texto, en: Text}
spelling.rulebook.field-type.text: {es: Cadena, en: String}
rulebook.field-type.markdown: {es: Prosa, en: Prose}
rulebook.field-type.number: {es: Número, en: Number}
spelling.rulebook.field-type.number: {es: Entero, en: "Integer, Int"}
rulebook.field-type.fraction: {es: Fracción, en: Fraction}
spelling.rulebook.field-type.fraction: {es: Decimal, en: Decimal}
rulebook.field-type.boolean: {es: Sí o no, en: Yes or no}
spelling.rulebook.field-type.boolean: {es: "Booleano, Sí-no, Sí/no", en: "Bool, Yes-no, Yes/no"}
rulebook.field-type.choice: {es: Opción, en: Choice}
rulebook.field-type.choices: {es: Varias opciones, en: Several choices}
spelling.rulebook.field-type.choices: {es: Opciones, en: Choices}
rulebook.field-type.dice: {es: Dados, en: Dice}
rulebook.field-type.image: {es: Imagen, en: Image}
rulebook.field-type.illustration: {es: Ilustración, en: Illustration}
rulebook.field-type.reference: {es: Referencia, en: Reference}
spelling.rulebook.field-type.reference: {es: Ref, en: Ref}
rulebook.field-type.list: {es: Lista, en: List}
rulebook.field-type.group: {es: Grupo, en: Group}
rulebook.limited.at-most: {es: Como mucho, en: At most}

takes.rational: {es: "Un número, como `2`, `-0.5` o `1/3`.", en: "A number, like `2`, `-0.5` or `1/3`."}
schema.declaration.fields: {es: "Los campos de cada entrada, además de `name`.", en: "The fields of each entry, besides `name`."}
schema.declaration.price: {es: Las monedas y las líneas del precio., en: The currencies and the lines of the price.}
schema.declaration.limits: {es: Las condiciones que toda entrada debe cumplir., en: The conditions that every entry must meet.}
schema.declaration.columns: {es: Los campos que se ven en las listas., en: The fields that lists show.}
schema.declaration.groups: {es: "El título de cada carpeta de entradas, por orden.", en: "The title of each folder of entries, in order."}
schema.declaration.group_by: {es: El campo por el que se agrupa la lista., en: The field by which the list is grouped.}
schema.declaration.workshop: {es: "Con `false`, el catálogo no tiene taller.", en: "With `false`, the catalogue has no workshop."}
schema.declared-field.type: {es: La clase de valor que admite., en: The kind of value that it takes.}
schema.declared-field.name: {es: El rótulo que ve el lector., en: The label that readers see.}
schema.declared-field.of:
  es: Las opciones, el catálogo al que remite o lo que contiene la lista.
  en: The options, the catalogue that it refers to, or what the list holds.
schema.declared-field.fields: {es: Los campos de un grupo., en: The fields of a group.}
schema.declared-field.min: {es: El menor valor permitido., en: The lowest value allowed.}
schema.declared-field.max: {es: El mayor valor permitido., en: The highest value allowed.}
schema.declared-field.default: {es: Su valor si una entrada no lo da., en: Its value if an entry gives none.}
schema.declared-field.optional: {es: Una entrada puede dejarlo sin valor., en: An entry may leave it without a value.}
schema.declared-field.formula: {es: La fórmula de la que sale su valor., en: The formula that gives its value.}
schema.declared-field.filter: {es: "`true` o `at-most` le dan un filtro en la lista.", en: "`true` or `at-most` gives it a filter in the list."}
schema.declared-field.unit: {es: "Lo que sigue al número, como `kg`.", en: "What follows the number, such as `kg`."}
schema.declared-field.signed: {es: Muestra el signo de los positivos., en: Shows the sign of a positive number.}
schema.declared-price.currencies: {es: Las monedas en que se paga., en: The currencies that are paid.}
schema.declared-price.lines:
  es: Cada una lleva `name`, una fórmula por moneda y, si hacen falta, `when` y `for`.
  en: Each has a `name`, a formula for each currency and, if needed, `when` and `for`.
schema.limit.must: {es: La condición que debe cumplirse., en: The condition that must hold.}
schema.limit.message: {es: Lo que se dice cuando no se cumple., en: What is said when it does not.}
schema.limit.when: {es: Limita a qué entradas se aplica., en: Narrows the entries to which it applies.}
