# The issue forms. `issue-form.GAME.KIND.name`, `.description`, `.title` and `.guide` stand in for these.
issue-form.name: {es: "Proponer: {title}", en: "Propose: {title}"}
issue-form.description:
  es: Propón una entrada nueva. Basta con un idioma, y no hace falta git.
  en: Propose a new entry. One language is enough, and you need no git.
issue-form.title: {es: "{title}", en: "{title}"}
issue-form.guide:
  es: Rellena los campos con asterisco, y del resto solo los que vengan al caso.
  en: Fill in the fields with an asterisk and, of the rest, only those that apply.
issue-form.next:
  es: Escribe texto sin formato. Unos minutos después de enviarlo, un comentario te llevará al resultado de la comprobación.
  en: Write plain text. A few minutes after you send it, a comment will lead you to the result of the check.
issue-form.licence: {es: Licencia, en: Licence}
issue-form.consent:
  es: El texto es mío y lo comparto bajo la licencia CC BY-SA 4.0.
  en: The words are my own, and I share them under the CC BY-SA 4.0 licence.
issue-form.yes: {es: Sí, en: "Yes"}
issue-form.no: {es: "No", en: "No"}
issue-form.none: {es: None (ninguno), en: None at all}
issue-form.none-note:
  es: "«None» a secas deja el campo sin responder, y no equivale a «{choice}»"
  en: "A bare “None” leaves this unanswered, and is not the same as “{choice}”"
issue-form.generated:
  es: "No lo edites: lo escribe `{command}`."
  en: "Do not edit this: `{command}` writes it."
issue-form.current: {es: "{file} está al día.", en: "{file} is up to date."}
finding.outdated-form:
  es: Este formulario falta, o ya no coincide con los campos y las opciones del libro.
  en: This form is missing, or no longer matches the book's fields and choices.
finding.outdated-form.fix:
  es: Ejecuta `rulebook forms {kind} --game {game}`.
  en: Run `rulebook forms {kind} --game {game}`.

submission.passed: {es: La propuesta cumple las reglas, en: The submission follows the rules}
submission.failed: {es: La propuesta aún no se puede añadir, en: The submission cannot be added yet}
submission.how-to-edit:
  es: Para corregirla, pulsa **⋯ → Edit** en la propuesta y cambia lo que hay bajo cada encabezado. Al guardar, la comprobación se repite.
  en: To mend it, press **⋯ → Edit** on the issue, and change what is under each heading. When you save, the check runs again.
submission.awaited:
  es: "Queda pendiente de traducir al {languages}, lo que no impide añadirla."
  en: "It awaits translation into {languages}, which does not stop it from being added."
submission.altered-copy:
  es: En la copia de arriba se han cambiado unos signos que GitHub tomaría por una orden. El archivo los conserva.
  en: In the copy above, some signs that GitHub would take for a command have been changed. The file keeps them.
submission.dry-run:
  es: "Es solo una prueba: no se ha escrito {file}."
  en: "That was a dry run: {file} was not written."

finding.large-submission:
  es: La propuesta pasa del límite de {limit} KiB.
  en: The submission is over the limit of {limit} KiB.
finding.large-submission.fix:
  es: Deja solo el texto del formulario, con una entrada por propuesta.
  en: Keep only the form's text, with one entry to a submission.
finding.unknown-form:
  es: Este texto no viene de ningún formulario del libro.
  en: This text does not come from any of the book's forms.
finding.unknown-form.fix:
  es: Envíalo con un formulario, desde «New issue», y conserva sus encabezados, que empiezan por `###`.
  en: Send it with a form, from “New issue”, and keep its headings, which start with `###`.
finding.ambiguous-form:
  es: "Varios juegos tienen este mismo formulario: {games}."
  en: "Several games have this same form: {games}."
finding.ambiguous-form.fix: {es: Elige uno con `--game`., en: Choose one with `--game`.}
finding.text-outside-form:
  es: "`{text}` está antes del primer campo."
  en: "`{text}` comes before the first field."
finding.text-outside-form.fix:
  es: Ponlo bajo el encabezado de su campo, o pásalo a un comentario.
  en: Put it under its field's heading, or move it to a comment.
finding.unknown-section:
  es: "`{text}` no es un campo del formulario."
  en: "`{text}` is not a field of the form."
finding.unknown-section.fix:
  es: Si es parte de una respuesta, quítale el `###`. Si no, bórralo o deja el encabezado como venía.
  en: If it is part of an answer, take off its `###`. If not, delete it or put the heading back as it was.
finding.repeated-section:
  es: "El campo `{text}` ya aparece en la línea {first}."
  en: "The field `{text}` is already on line {first}."
finding.repeated-section.fix:
  es: Deja solo el del formulario. Si el otro es parte de una respuesta, quítale el `###`.
  en: Keep only the form's own. If the other is part of an answer, take off its `###`.
finding.misplaced-section:
  es: "En el formulario, `{text}` va antes que `{name}`."
  en: "In the form, `{text}` comes before `{name}`."
finding.misplaced-section.fix:
  es: Devuelve los campos a su orden. Si uno es parte de una respuesta, quítale el `###`.
  en: Put the fields back in their order. If one is part of an answer, take off its `###`.
finding.no-consent:
  es: "{name}: sin aceptarla, el texto no se puede publicar."
  en: "{name}: unless you accept it, the text cannot be published."
finding.no-consent.fix:
  es: "Marca la casilla. Bajo ese encabezado debe quedar solo esto: `{line}`"
  en: "Tick the box. Under that heading there must be only this: `{line}`"
finding.long-answer:
  es: La respuesta tiene {count} caracteres, y el límite es {limit}.
  en: The answer has {count} characters, and the limit is {limit}.
finding.long-answer.fix: {es: Acórtala., en: Shorten it.}
finding.several-lines:
  es: "La respuesta debe ocupar una línea, y sigue con `{text}`."
  en: "The answer must take one line, and it goes on with `{text}`."
finding.several-lines.fix:
  es: Únela en una línea, o borra lo que sobra.
  en: Join it into one line, or delete the rest.
finding.choice-of-another:
  es: "`{text}` no corresponde a lo elegido en «{name}»."
  en: "`{text}` does not go with what was chosen under “{name}”."
finding.choice-of-another.fix:
  es: Cambia una de las dos respuestas, o borra esta.
  en: Change one of the two answers, or delete this one.
finding.no-choice:
  es: "GitHub escribe `{text}` si no eliges nada, así que se toma el valor por defecto."
  en: "GitHub writes `{text}` when nothing is chosen, so the default is taken."
finding.no-choice.fix:
  es: Si querías decir `{name}`, escríbelo así.
  en: If you meant `{name}`, write that.

# `submission.CODE` stands in for a finding whose usual words speak of YAML.
submission.missing-field: {es: Este dato hace falta., en: This is needed.}
submission.missing-field.fix: {es: Escribe la respuesta bajo ese encabezado., en: Write the answer under that heading.}
submission.missing-language:
  es: Este libro exige cada texto en todos sus idiomas.
  en: This book requires every text in all its languages.
submission.missing-language.fix:
  es: Pon la traducción en un comentario, para que alguien del proyecto añada la entrada a mano.
  en: Put the translation in a comment, for a maintainer to add the entry by hand.
submission.no-id:
  es: De este nombre no sale un nombre de archivo.
  en: No file's name can be made from this name.
submission.no-id.fix:
  es: Incluye alguna letra latina o cifra, o pide que lo añadan con `--id`.
  en: Include a Latin letter or a digit, or ask for it to be added with `--id`.
submission.id-taken: {es: "`{id}` ya existe, en {other}.", en: "`{id}` exists already, in {other}."}
submission.id-taken.fix:
  es: Si el tuyo es distinto, dale otro nombre. Este formulario no cambia lo que ya existe.
  en: If yours is different, give it another name. This form does not change what exists.
submission.likely-duplicate.fix:
  es: Si el tuyo es distinto, cámbiale el nombre o explícalo en un comentario.
  en: If yours is different, rename it or say why in a comment.

help.submission:
  es: Añade una entrada a partir del texto de un formulario de GitHub. Con - como archivo, lee la entrada estándar.
  en: Add an entry from the text of a GitHub issue form. With - for the file, it reads standard input.
help.submission.--format:
  es: Para una persona, para el resumen de un trabajo de GitHub o para un programa.
  en: For a person, a GitHub job's summary, or a program.
help.submission.--dry-run:
  es: Comprueba las respuestas sin escribir nada.
  en: Check the answers, and write nothing.
help.submission.--id:
  es: El nombre del archivo. Si falta, sale del nombre de la entrada.
  en: The file's name. If left out, it is made from the entry's name.
help.form-game:
  es: El juego, si hay varios con el mismo formulario.
  en: The game, if several have the same form.
help.forms:
  es: Escribe los formularios de GitHub de un tipo de entrada, uno por idioma.
  en: Write the GitHub issue forms for a kind of entry, one for each language.
help.forms.--check:
  es: No escribe nada, y falla si no están al día.
  en: Write nothing, and fail if they are out of date.
