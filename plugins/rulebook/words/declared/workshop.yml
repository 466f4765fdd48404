# The workshop of a declared catalogue.
workshop.title: {es: "Taller: {title}", en: "Workshop: {title}"}
workshop.summary:
  es: Describe una entrada y llévate su archivo, ya comprobado con las reglas del libro.
  en: Describe an entry and take away its file, already checked against the book's rules.
workshop.add: {es: Añadir una entrada en el taller, en: Add an entry in the workshop}
workshop.edit: {es: Abrir en el taller, en: Open in the workshop}
workshop.this-entry: {es: esta entrada, en: this entry}
workshop.signed: {es: "{sign}{amount}", en: "{sign}{amount}"}

workshop.hint.low: {es: "Como poco, {low}.", en: "At least {low}."}
workshop.hint.high: {es: "Como mucho, {high}.", en: "At most {high}."}
workshop.hint.low-high: {es: "De {low} a {high}.", en: "From {low} to {high}."}
workshop.hint.fraction: {es: "Admite fracciones, como `1/2`.", en: "It may be a fraction, such as `1/2`."}
workshop.hint.dice: {es: "Por ejemplo, `2d6+1`.", en: "For example, `2d6+1`."}
workshop.hint.markdown:
  es: Admite Markdown. Sus enlaces y su formato se comprueban cuando el archivo llega al libro.
  en: It may use Markdown. Its links and markup are checked when the file reaches the book.
workshop.hint.image:
  es: "Su ruta desde `{folder}/`. Si la imagen es nueva, envíala junto con el archivo."
  en: "Its path from `{folder}/`. If the picture is new, send it along with the file."

workshop.finding.missing-field: {es: Falta este dato., en: This is missing.}
workshop.finding.missing-field.fix: {es: Rellénalo., en: Fill it in.}
workshop.finding.missing-language: {es: Falta el texto en este idioma., en: The text in this language is missing.}
workshop.finding.missing-language.fix: {es: Escribe la traducción., en: Write the translation.}
workshop.finding.duplicate-id.fix:
  es: Cambia el nombre o escribe otro identificador.
  en: Change the name, or write another id.
workshop.finding.likely-duplicate.fix:
  es: Cámbiale el nombre, salvo que de verdad sean dos.
  en: Rename it, unless they really are two.
workshop.finding.dead-reference:
  es: "«{target}» no corresponde a ninguna entrada, o corresponde a varias."
  en: "“{target}” names no entry, or more than one."
workshop.finding.dead-reference.fix:
  es: Escribe parte del nombre y elige una de la lista.
  en: Type part of the name, and choose one from the list.
workshop.finding.stale-exception:
  es: "El precio de esta entrada era una excepción a las reglas. Como ahora dan otro resultado ({derived}), el archivo ya no la lleva."
  en: "This entry's price was an exception to the rules. They now give another result ({derived}), so the file no longer has it."
workshop.finding.stale-exception.fix:
  es: Para conservarla, deshaz el cambio.
  en: To keep it, undo the change.

workshop.form.start: {es: Partir de una entrada, en: Start from an entry}
workshop.form.load: {es: Abrir, en: Open}
workshop.form.blank: {es: Empezar de cero, en: Start afresh}
workshop.form.unknown: {es: "No hay ninguna entrada «{id}».", en: "There is no entry “{id}”."}
workshop.form.which: {es: Escribe antes el nombre de la entrada., en: First type the entry's name.}
workshop.form.as-new:
  es: "Guardar como entrada nueva, sin tocar `{id}`"
  en: "Save as a new entry, and leave `{id}` as it is"
workshop.form.optional: {es: opcional, en: optional}
workshop.form.include: {es: Incluir, en: Include}
workshop.form.add: {es: Añadir, en: Add}
workshop.form.add-to: {es: "Añadir a {name}", en: "Add to {name}"}
workshop.form.remove: {es: "Quitar {name}", en: "Remove {name}"}
workshop.form.search: {es: Busca por nombre, en: Search by name}
workshop.form.more:
  es: "Hay {count} más. Sigue escribiendo."
  en: "There {count|is|are} {count} more. Keep typing."
workshop.form.place: {es: Dónde se guarda, en: Where it is kept}
workshop.form.folder: {es: Carpeta, en: Folder}
workshop.form.id: {es: Identificador, en: Id}
workshop.form.id-hint: {es: "Si lo dejas en blanco, sale del nombre.", en: "Left blank, it is made from the name."}
workshop.form.waiting: {es: Se comprueba a medida que escribes., en: It is checked as you type.}
workshop.form.see: {es: Ver, en: See}
workshop.form.outputs: {es: Resultado, en: Result}
workshop.form.tally: {es: De dónde sale el precio, en: How the price is worked out}
workshop.form.step: {es: Concepto, en: For}
workshop.form.no-price: {es: Aún sin precio, en: No price yet}
workshop.form.cannot-price:
  es: El precio sale en cuanto estén los datos de los que depende.
  en: The price appears once the fields that it depends on are filled in.
workshop.form.ready: {es: Todo en orden, en: All in order}
workshop.form.to-check: {es: "{count} {count|cosa|cosas} por revisar", en: "{count} {count|thing|things} to check"}
workshop.form.to-fill: {es: "{count} {count|dato|datos} por rellenar", en: "{count} {count|field|fields} to fill in"}
workshop.form.needed: {es: "Falta por rellenar:", en: "Still to fill in:"}
workshop.form.error: {es: "Error:", en: "Error:"}
workshop.form.warning: {es: "Aviso:", en: "Warning:"}
workshop.form.go: {es: Ir al campo, en: Go to the field}
workshop.form.excuse: {es: Son dos distintas, en: They are two}
workshop.form.file: {es: El archivo, en: The file}
workshop.form.unnamed:
  es: El archivo aparecerá aquí cuando no falte nada ni haya errores.
  en: The file appears here once nothing is missing or wrong.
workshop.form.goes: {es: "Su sitio en el libro es `{file}`.", en: "In the book, it goes at `{file}`."}
workshop.form.replaces: {es: "Sustituye a `{file}`.", en: "It replaces `{file}`."}
workshop.form.used:
  es: "Puede que otras entradas usen esta. Si les cambia el precio, `rulebook check --fix` lo pone al día."
  en: "Other entries may use this one. If their prices change, `rulebook check --fix` brings them up to date."
workshop.form.copy: {es: Copiar, en: Copy}
workshop.form.download: {es: Descargar, en: Download}
workshop.form.copied: {es: Archivo copiado., en: The file is copied.}
workshop.form.selected:
  es: El navegador no deja copiar desde aquí. El texto ya está seleccionado para que lo copies tú.
  en: The browser will not copy from here. The text is selected, ready for you to copy.
workshop.form.github: {es: Proponer en GitHub, en: Propose it on GitHub}
workshop.form.github.fork:
  es: "Entra con tu cuenta. Si GitHub te ofrece hacer un «fork», acepta: es tu copia del libro."
  en: "Sign in. If GitHub offers to “fork” the book, accept: that is your own copy."
workshop.form.github.commit:
  es: Verás el archivo ya escrito. Pulsa «Commit changes» y luego «Propose changes».
  en: The file is already filled in. Press “Commit changes”, then “Propose changes”.
workshop.form.github.paste:
  es: El archivo no cabe en un enlace, así que cópialo aquí y pégalo allí. Pulsa «Commit changes» y luego «Propose changes».
  en: The file is too long for a link, so copy it here and paste it there. Press “Commit changes”, then “Propose changes”.
workshop.form.github.replace:
  es: Copia el archivo aquí y pégalo allí en lugar del antiguo. Pulsa «Commit changes» y luego «Propose changes».
  en: Copy the file here, and paste it there over the old one. Press “Commit changes”, then “Propose changes”.
workshop.form.github.propose:
  es: Pulsa «Create pull request». El libro no cambia hasta que alguien acepta tu propuesta.
  en: Press “Create pull request”. The book changes only when someone accepts your proposal.
