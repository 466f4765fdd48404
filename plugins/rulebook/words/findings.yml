# Each finding has a cause, `finding.CODE`, and a fix, `finding.CODE.fix`. An optional
# `finding.CODE.why` says more on the page that explains the codes.
report.error: {es: error, en: error}
report.warning: {es: aviso, en: warning}
report.fix: {es: "Solución: {fix}", en: "Fix: {fix}"}
report.clean: {es: Todo en orden., en: All is in order.}
report.summary:
  es: "{errors} {errors|error|errores} y {warnings} {warnings|aviso|avisos}."
  en: "{errors} {errors|error|errors} and {warnings} {warnings|warning|warnings}."
report.repairable:
  es: "`rulebook check --fix` puede corregir {count}."
  en: "`rulebook check --fix` can correct {count}."

fix.move-under:
  es: "Va dentro de otro campo ({parents}): ponlo debajo, con más sangría.{lines}"
  en: "It belongs inside another field ({parents}): put it below that, indented further.{lines}"
fix.write-fields:
  es: "Escribe `campo: valor`, uno por línea. Los campos son: {fields}."
  en: "Write `field: value`, one to a line. The fields are: {fields}."
# The shapes of the YAML that a fix shows.
fix.pair: {es: "{field}: {value}", en: "{field}: {value}"}
fix.nested: {es: "\n{field}:{lines:lines}", en: "\n{field}:{lines:lines}"}
fix.entry: {es: "- {{pairs}}", en: "- {{pairs}}"}
fix.inline: {es: "{{pairs}}", en: "{{pairs}}"}
fix.merge:
  es: "{hint}\n  El archivo ya tiene `{fields}`: junta lo nuevo con lo que hay, sin repetir el campo."
  en: "{hint}\n  The file has `{fields}` already: join the new to what is there, and give no field twice."
fix.add-yml:
  es: "Para que entre, su nombre debe acabar en `.yml`: llámalo `{name}`."
  en: "To be part of it, its name must end in `.yml`: call it `{name}`."
fix.one-language:
  es: "Escribe `{field}: {{language}: {text}}`. Basta con un idioma; con todos queda `{example}`."
  en: "Write `{field}: {{language}: {text}}`. One language is enough; with all, it is `{example}`."
fix.add-choice:
  es: "Añade `{field}:` con uno de estos: {options}."
  en: "Add `{field}:` with one of these: {options}."
fix.hint-key:
  es: Una pista necesita dos claves en el mismo archivo, `hint.JUEGO.CATÁLOGO.NOMBRE` y `spelling.hint.JUEGO.CATÁLOGO.NOMBRE`, y que ese catálogo exista.
  en: A hint needs two keys in one file, `hint.GAME.CATALOGUE.NAME` and `spelling.hint.GAME.CATALOGUE.NAME`, and that catalogue must exist.
fix.id-is-file-name:
  es: "Quítalo: el identificador es el nombre del archivo."
  en: "Remove it: the id is the file's name."
fix.did-you-mean: {es: "¿Querías decir `{name}`?", en: "Did you mean `{name}`?"}
fix.one-of: {es: "Usa uno de estos: {options}.", en: "Use one of these: {options}."}
fix.check-spelling:
  es: Revisa cómo está escrito, o quítalo.
  en: Check the spelling, or remove it.

finding.unreadable-file: {es: "No se puede leer el archivo: {reason}.", en: "The file cannot be read: {reason}."}
finding.unreadable-file.fix: {es: Comprueba su nombre y sus permisos., en: Check its name and its permissions.}
finding.unwritable-file: {es: "No se puede escribir el archivo: {reason}.", en: "The file cannot be written: {reason}."}
finding.unwritable-file.fix:
  es: Ciérralo en otros programas y revisa los permisos de su carpeta. Sigue como estaba.
  en: Close it in other programs, and check its folder's permissions. It is as it was.
finding.changed-meanwhile:
  es: Este archivo ha cambiado mientras se ejecutaba la orden, así que no se ha sobrescrito.
  en: This file changed while the command was running, so it was not overwritten.
finding.changed-meanwhile.fix: {es: Termina de editarlo y repite la orden., en: "Finish editing it, and run the command again."}
finding.output-on-source:
  es: "El resultado caería sobre {other}, que forma parte de las fuentes del libro."
  en: "The output would land on {other}, which is part of the book's sources."
finding.output-on-source.fix: {es: "Elige otro destino, por ejemplo en `dist/`.", en: "Choose another place for it, such as under `dist/`."}
finding.system-error: {es: "El sistema no ha podido usar esta ruta: {reason}.", en: "The system could not use this path: {reason}."}
finding.system-error.fix:
  es: Revisa el nombre, los permisos y el espacio libre, y repite.
  en: Check the name, the permissions and the free space, and try again.
finding.missing-file: {es: El libro necesita este archivo y no existe., en: "The book needs this file, and it does not exist."}
finding.missing-file.fix:
  es: Restáuralo, o indica la carpeta del libro con `-C`.
  en: Restore it, or name the book's folder with `-C`.
finding.missing-package:
  es: "El juego `{game}` necesita el paquete `{package}`, y ningún paquete instalado lo registra."
  en: "The game `{game}` needs the package `{package}`, and no installed package registers it."
finding.missing-package.fix:
  es: "Instálalo en el mismo entorno que `rulebook`, o quita `{game}` de `data/book.yml`."
  en: "Install it in the same environment as `rulebook`, or take `{game}` out of `data/book.yml`."
finding.broken-package:
  es: "El paquete del juego `{game}` está instalado, pero falla al cargarse: `{reason}`."
  en: "The package of the game `{game}` is installed, but fails to load: `{reason}`."
finding.broken-package.fix:
  es: "Actualízalo o corrígelo, o quita `{game}` de `data/book.yml`."
  en: "Update it or mend it, or take `{game}` out of `data/book.yml`."
finding.stray-file:
  es: Este archivo no entra en el libro, por su nombre o por su carpeta.
  en: This file is not part of the book, because of its name or its folder.
finding.stray-file.fix:
  es: "Muévelo o renómbralo. Los datos van en: {patterns}."
  en: "Move or rename it. Data goes in: {patterns}."
finding.stray-file.why:
  es: El Bloc de notas suele añadir `.txt` al nombre, y Windows lo oculta. Es un error si el archivo parece YAML, y un aviso si no.
  en: Notepad often adds `.txt` to a name, and Windows hides it. This is an error if the file looks like YAML, and a warning otherwise.
finding.stray-page: {es: Esta página no entra en el libro por cómo acaba su nombre., en: This page is not part of the book because of how its name ends.}
finding.stray-page.fix: {es: "Haz que acabe en `.md`, en minúsculas.", en: "Make it end in `.md`, in lower case."}
finding.file-too-large: {es: "El archivo pasa del límite de {limit}.", en: "The file is over the limit of {limit}."}
finding.file-too-large.fix: {es: Repártelo en varios., en: Split it into several.}
finding.legacy-encoding:
  es: El archivo no está en UTF-8; se ha leído como Windows-1252.
  en: The file is not UTF-8; it was read as Windows-1252.
finding.legacy-encoding.fix: {es: Guárdalo como UTF-8., en: Save it as UTF-8.}
finding.legacy-encoding.why:
  es: Si el archivo venía en otra codificación antigua, o mezcla dos, algunas letras pueden haberse leído mal. Revisa las tildes y las eñes.
  en: If the file was in some other old encoding, or mixes two, a few letters may have been misread. Look over the accents.
finding.lost-character:
  es: Aquí se perdió una letra al abrir el archivo con otra codificación.
  en: A letter was lost here when the file was opened in the wrong encoding.
finding.lost-character.fix: {es: Vuelve a escribirla y guarda como UTF-8., en: Retype it and save as UTF-8.}
finding.merge-conflict: {es: Aquí queda un conflicto de git sin resolver., en: A git conflict is left unresolved here.}
finding.merge-conflict.fix:
  es: Quédate con una versión y borra las líneas `<<<<<<<`, `=======` y `>>>>>>>`.
  en: Keep one version, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines.
finding.unknown-encoding: {es: El archivo no es texto en una codificación conocida., en: The file is not text in a known encoding.}
finding.unknown-encoding.fix: {es: Guárdalo como texto sin formato en UTF-8., en: Save it as plain text in UTF-8.}
finding.control-character: {es: "Aquí hay un carácter invisible, {point}.", en: "There is an invisible character here, {point}."}
finding.control-character.fix:
  es: Bórralo y guarda el archivo como texto sin formato en UTF-8.
  en: Delete it, and save the file as plain text in UTF-8.

finding.empty-file: {es: El archivo está vacío., en: The file is empty.}
finding.empty-file.fix: {es: Rellénalo o bórralo., en: Fill it in or delete it.}
finding.two-documents: {es: Aquí empieza un segundo documento., en: A second document starts here.}
finding.two-documents.fix: {es: "Quita el `---`, o lleva lo que sigue a otro archivo.", en: "Remove the `---`, or move what follows to another file."}
finding.yaml-extras:
  es: No se admiten anclas (`&`), alias (`*`) ni etiquetas (`!`) de YAML.
  en: YAML's anchors (`&`), aliases (`*`) and tags (`!`) are not allowed.
finding.yaml-extras.fix:
  es: Escribe el valor entero. Si es un texto que empieza por ese signo, ponlo entre comillas.
  en: Write the value out. If it is text that starts with that sign, put it in quotes.
finding.yaml-extras.why:
  es: Con alias, unas pocas líneas pueden crecer hasta agotar la memoria, y un cambio en un sitio altera otros sin que se vea.
  en: With aliases, a few lines can grow until memory runs out, and a change in one place alters others unseen.
finding.too-many-values: {es: "El archivo pasa del límite de {limit} nombres y valores.", en: "The file is over the limit of {limit} names and values."}
finding.too-many-values.fix: {es: Repártelo en varios., en: Split it into several.}
finding.too-deep: {es: "Hay más de {limit} niveles, uno dentro de otro.", en: "Values are nested more than {limit} deep."}
finding.too-deep.fix: {es: Revisa los corchetes y la sangría., en: Check the brackets and the indentation.}
finding.mixed-indentation: {es: La sangría mezcla tabuladores y espacios., en: The indentation mixes tabs and spaces.}
finding.mixed-indentation.fix: {es: Usa dos espacios por nivel., en: Use two spaces for each level.}
finding.bad-indentation: {es: Esta línea no encaja con las de arriba., en: This line does not line up with those above it.}
finding.bad-indentation.fix:
  es: Da la misma sangría a los campos de un mismo nivel, y deja un espacio tras cada `:`.
  en: Indent the fields of one level alike, and leave a space after each `:`.
finding.missing-colon: {es: "Esta línea no tiene la forma `campo: valor`.", en: "This line is not of the form `field: value`."}
finding.missing-colon.fix:
  es: Pon `:` y un espacio tras el nombre del campo. Si continúa un texto, dale más sangría.
  en: Put `:` and a space after the field's name. If it continues a text, indent it further.
finding.missing-space: {es: Falta un espacio tras este signo., en: A space is missing after this sign.}
finding.missing-space.fix: {es: "Escribe `campo: valor` y `- elemento`, con su espacio.", en: "Write `field: value` and `- entry`, with the space."}
finding.code-fence:
  es: Esta línea es el marco de un bloque de código copiado, y no parte del archivo.
  en: This line is the frame of a copied block of code, not part of the file.
finding.code-fence.fix: {es: "Bórrala, y también la que cierra el bloque.", en: "Delete it, and the one that closes the block."}
finding.wrong-dash: {es: "Una lista no se marca con `{text}`.", en: "`{text}` does not mark a list's entry."}
finding.wrong-dash.fix: {es: "Usa el guion normal, `-`.", en: "Use the plain hyphen, `-`."}
finding.not-indented: {es: "`{field}` va dentro de `{parent}`, pero está a su misma altura.", en: "`{field}` belongs inside `{parent}`, but stands level with it."}
finding.not-indented.fix: {es: "Añade dos espacios delante de cada campo de `{parent}`.", en: "Put two more spaces before each field of `{parent}`."}
finding.bad-escape:
  es: Entre comillas dobles, la barra invertida empieza un código, y este no vale.
  en: Between double quotes a backslash starts a code, and this one is not allowed.
finding.bad-escape.fix: {es: "Escribe la barra dos veces, o usa comillas simples.", en: "Write the backslash twice, or use single quotes."}
finding.needs-brackets: {es: "`{text}` se leería como un solo valor, y aquí va una lista.", en: "`{text}` would be read as one value, and a list goes here."}
finding.needs-brackets.fix: {es: "Escribe `[{text}]`. Si es un solo texto, ponlo entre comillas.", en: "Write `[{text}]`. If it is one text, put it in quotes."}
finding.unclosed:
  es: Lo que se abre aquí (comillas, llave o corchete) no se cierra bien.
  en: The quote, brace or bracket that opens here is not closed properly.
finding.unclosed.fix:
  es: Ciérralo, y pon entre comillas los textos que lleven `:`, `?`, llaves o corchetes.
  en: Close it, and put in quotes any text that holds `:`, `?`, braces or brackets.
finding.needs-quotes: {es: Este texto lleva un signo que YAML toma por suyo., en: This text holds a sign that YAML takes for its own.}
finding.needs-quotes.fix: {es: 'Pon el texto entero entre comillas rectas: `"así"`.', en: 'Put the whole text in quotes, straight ones: `"like this"`.'}
finding.needs-quotes.why:
  es: Pasa cuando un texto lleva dos puntos y un espacio, o empieza por un guion, una almohadilla, una llave, un corchete o unas comillas. Las comillas tipográficas no lo protegen.
  en: It happens when a text holds a colon and a space, or starts with a dash, a hash, a brace, a bracket or a quote. Curly quotes do not protect it.
finding.split-at-comma: {es: "Una coma ha partido el texto, y `{rest}` ha quedado suelto.", en: "A comma split the text, and left `{rest}` on its own."}
finding.split-at-comma.fix: {es: Pon el texto entero entre comillas., en: Put the whole text in quotes.}
finding.became-comment: {es: "`{text}` se ha leído como un comentario.", en: "`{text}` was read as a comment."}
finding.became-comment.fix:
  es: Si es parte del texto, ponlo todo entre comillas; si no, deja un espacio tras `#`.
  en: If it belongs to the text, put it all in quotes; if not, leave a space after `#`.
finding.bad-yaml: {es: Esto no es YAML válido., en: This is not valid YAML.}
finding.bad-yaml.fix:
  es: Compara la línea con un archivo que funcione, y pon los textos entre comillas.
  en: Compare the line with a file that works, and put texts in quotes.

finding.expected-fields: {es: Aquí se esperaban campos con nombre., en: Named fields were expected here.}
finding.expected-fields.fix: {es: "Escribe `campo: valor`, uno por línea y sin guion delante.", en: "Write `field: value`, one to a line, with no dash before it."}
finding.expected-value: {es: "Aquí va un solo valor, no una lista ni más campos.", en: "One value goes here, not a list or more fields."}
finding.expected-value.fix: {es: "Deja un solo valor. Si es un texto, ponlo entre comillas.", en: "Leave one value. If it is text, put it in quotes."}
finding.expected-languages: {es: Falta decir en qué idioma está este texto., en: This text does not say which language it is in.}
finding.expected-languages.fix: {es: "Escríbelo así: `{example}`.", en: "Write it like this: `{example}`."}
finding.missing-language: {es: "A `{field}` le falta el texto en `{language}`.", en: "`{field}` has no text in `{language}`."}
finding.missing-language.fix:
  es: "Añade `{language}:` con la traducción, o deja que la añada quien sepa."
  en: "Add `{language}:` with the translation, or leave that to someone who can."
finding.missing-field: {es: "Falta el campo `{field}`.", en: "The field `{field}` is missing."}
finding.missing-field.fix: {es: "Añade `{field}:` con su valor.", en: "Add `{field}:` with its value."}
finding.unknown-field: {es: "Aquí no existe el campo `{field}`.", en: "There is no field `{field}` here."}
finding.unknown-field.fix: {es: "Revisa cómo está escrito y su sangría, o quítalo.", en: "Check its spelling and its indentation, or remove it."}
finding.duplicate-field: {es: "`{field}` ya aparece en la línea {first}.", en: "`{field}` is already given on line {first}."}
finding.duplicate-field.fix: {es: Deja solo uno de los dos., en: Keep only one of the two.}
finding.bad-value: {es: "`{text}` no es un valor de este campo.", en: "`{text}` is not a value of this field."}
finding.bad-value.fix: {es: Usa uno de los valores que admite el campo., en: Use one of the values that the field takes.}
finding.not-whole: {es: "`{text}` no es un número entero.", en: "`{text}` is not a whole number."}
finding.not-whole.fix: {es: "Escríbelo en cifras y sin decimales, como `2`.", en: "Write it in digits, without decimals, like `2`."}
finding.ambiguous-number:
  es: "`{text}` es ambiguo: el signo puede marcar miles o decimales."
  en: "`{text}` is ambiguous: the mark may be for thousands or for decimals."
finding.ambiguous-number.fix: {es: Escríbelo sin punto ni coma., en: Write it without the point or comma.}
finding.not-a-fraction: {es: "`{text}` no es un número ni una fracción.", en: "`{text}` is neither a number nor a fraction."}
finding.not-a-fraction.fix: {es: Escribe algo como `2` o `1/2`., en: Write something like `2` or `1/2`.}
finding.not-a-range: {es: "`{text}` no es un intervalo.", en: "`{text}` is not a range."}
finding.not-a-range.fix: {es: "Escribe un número, o dos de menor a mayor: `2-3`.", en: "Write one number, or two with the lower first: `2-3`."}
finding.out-of-range: {es: "{value} se sale de lo permitido.", en: "{value} is out of range."}
finding.out-of-range.fix: {es: "Usa un número de {low} a {high}.", en: "Use a number from {low} to {high}."}
finding.listed-twice: {es: "`{text}` ya está en la lista.", en: "`{text}` is already in the list."}
finding.listed-twice.fix: {es: Deja solo uno., en: Keep only one.}
finding.bad-language: {es: "`{text}` no es un código de idioma.", en: "`{text}` is not a language code."}
finding.bad-language.fix: {es: "Usa el código en minúsculas, como `es` o `en`.", en: "Use the lower-case code, like `es` or `en`."}

finding.bad-id:
  es: "`{id}` no sirve de identificador: solo valen minúsculas sin tilde, cifras y guiones."
  en: "`{id}` cannot be an id: only lower-case letters without accents, digits and hyphens can."
finding.bad-id.fix: {es: "Cámbialo por algo como `{good}`.", en: "Rename it to something like `{good}`."}
finding.long-id:
  es: "El identificador tiene {count} caracteres y el límite es {limit}: en Windows, la ruta podría no caber."
  en: "The id has {count} characters and the limit is {limit}: on Windows, its path may not fit."
finding.long-id.fix: {es: "Cámbialo por algo como `{good}`.", en: "Rename it to something like `{good}`."}
finding.device-id:
  es: "Windows reserva el nombre `{id}` para un dispositivo, y no deja crear archivos que se llamen así."
  en: "Windows keeps the name `{id}` for a device, and cannot check out a file of that name."
finding.device-id.fix: {es: "Cámbialo por algo como `{good}`.", en: "Rename it to something like `{good}`."}
finding.index-id:
  es: "Con el identificador `{id}`, su página tendría la misma dirección que la lista a la que pertenece."
  en: "With the id `{id}`, its page would have the address of the list that it belongs to."
finding.index-id.fix: {es: "Cámbialo por algo como `{good}`.", en: "Rename it to something like `{good}`."}
finding.same-address:
  es: "Esta página tendría la dirección `{target}`, que ya es la de {other}."
  en: "This page would have the address `{target}`, which {other} has already."
finding.same-address.fix: {es: Cambia el nombre de una de las dos., en: Rename one of the two.}
finding.duplicate-id: {es: "El identificador `{id}` ya se usa en {other}.", en: "The id `{id}` is already used in {other}."}
finding.duplicate-id.fix: {es: Cambia el nombre de uno de los dos., en: Rename one of the two.}
finding.duplicate-id.why:
  es: El identificador de un archivo es su nombre, sin la carpeta, en minúsculas y sin tildes. Los de `former_ids` siguen ocupados, porque conservan su dirección.
  en: A file's id is its name, without the folder, in lower case and with no accents. Those in `former_ids` stay taken, because they keep their address.
finding.dead-reference: {es: "`{target}` no existe.", en: "`{target}` does not exist."}
finding.dead-reference.fix:
  es: Corrige el nombre. Si has renombrado el archivo, pon su nombre anterior en `former_ids`.
  en: Correct the name. If you renamed the file, put its old name in `former_ids`.
finding.bad-link: {es: "El enlace `{target}` no se puede comprobar.", en: "The link `{target}` cannot be checked."}
finding.bad-link.fix:
  es: Usa una ruta como `reglas.md`, una referencia como `section:5.4` o una dirección con `https://`.
  en: Use a path such as `rules.md`, a reference such as `section:5.4`, or an address with `https://`.
finding.missing-image: {es: "La imagen {image} no existe.", en: "The image {image} does not exist."}
finding.missing-image.fix:
  es: Ponla en la carpeta de los capítulos (`docs_dir`) y da su ruta desde esta página.
  en: Put it in the chapters' folder (`docs_dir`), and give its path from this page.
finding.missing-translation: {es: Esta página falta en otro idioma., en: This page is missing in another language.}
finding.missing-translation.fix: {es: "Escribe {missing}.", en: "Write {missing}."}
finding.missing-title: {es: A esta página le falta el título., en: This page's title is missing.}
finding.missing-title.why:
  es: Una página puede ir sin título, salvo que lo lleve en otro idioma.
  en: A page may do without a title, unless it has one in another language.
finding.missing-title.fix: {es: "Empieza con `# Título`, con un espacio tras la almohadilla.", en: "Start with `# Title`, with a space after the hash."}
finding.out-of-step:
  es: "Los idiomas se separan: aquí hay `{here}` y en {other} hay `{there}`."
  en: "The languages part here: this has `{here}`, and {other} has `{there}`."
finding.out-of-step.fix:
  es: Da a los dos archivos los mismos títulos y directivas, en el mismo orden.
  en: Give both files the same headings and directives, in the same order.
finding.out-of-step.why:
  es: Todos los idiomas comparten direcciones y anclas, para que cambiar de idioma no cambie de sección. Solo se señala la primera diferencia.
  en: All languages share their addresses and anchors, so that switching language keeps the section. Only the first difference is pointed out.
finding.unpaired-callout: {es: A este `:::` le falta su pareja., en: This `:::` has no partner.}
finding.unpaired-callout.fix: {es: "Abre el recuadro con `::: note` y ciérralo con `:::`.", en: "Open a callout with `::: note`, and close it with `:::`."}
finding.unknown-directive: {es: "No existe la directiva `{name}`.", en: "There is no directive `{name}`."}
finding.unknown-directive.fix: {es: "Revisa el nombre; cada juego tiene sus directivas.", en: "Check the name; each game has its own directives."}
finding.unknown-figure: {es: "Las reglas no tienen la cifra `{name}`.", en: "The rules have no figure `{name}`."}
finding.unknown-figure.fix: {es: "Da el archivo de `rules/` y el campo, unidos por un punto.", en: "Give the file in `rules/` and the field, joined by a dot."}
finding.bad-arguments: {es: "`{name}` no se usa así.", en: "`{name}` is not used like this."}
finding.bad-arguments.fix: {es: "Escribe `{usage}`.", en: "Write `{usage}`."}

finding.foreign-output: {es: Esta carpeta tiene archivos que no vienen de una compilación., en: This folder holds files that no build made.}
finding.foreign-output.fix: {es: "Elige una carpeta nueva o vacía, o vacía esta tú.", en: "Choose a new or empty folder, or empty this one yourself."}
finding.build-failed: {es: "No se ha podido generar el sitio: {reason}", en: "The site could not be built: {reason}"}
finding.build-failed.fix: {es: Corrige la causa y repite. El sitio anterior sigue intacto., en: Mend the cause and build again. The previous site is untouched.}
