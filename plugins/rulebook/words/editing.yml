column.id: {es: Id, en: Id}
cell.yes: {es: Sí, en: "Yes"}

# `new.CODE` and `import.CODE` stand in for a finding whose usual words speak of YAML.
new.help.game:
  es: El juego, si hay varios con este formulario. Si falta, el primero del libro.
  en: The game, if several have this form. If left out, the first in the book.
new.no-form: {es: "El juego `{game}` no tiene formulario `{kind}`.", en: "The game `{game}` has no `{kind}` form."}
import.no-form-in: {es: "El juego `{game}` no tiene objetos para una hoja de cálculo.", en: "The game `{game}` has no items for a spreadsheet."}
new.help.id:
  es: El nombre del archivo. Si falta, sale del nombre.
  en: The file's name. If left out, it is made from the name.
new.help.set:
  es: Cualquier otro campo, como `source=Casero`. Puede repetirse.
  en: Any other field, such as `source=Homebrew`. May be repeated.
new.optional: {es: "{question} [Intro para saltar]", en: "{question} [Enter to skip]"}
new.done: {es: "Guardado en {file}.", en: "Saved as {file}."}
new.no-game: {es: "Este libro no incluye el juego `{game}`.", en: "This book does not include the game `{game}`."}
new.unanswered: {es: "Faltan respuestas. Dalas con {flags}.", en: "Some answers are missing. Give them with {flags}."}
new.bad-set:
  es: "--set: `{text}` no da un campo y su valor. {guess}"
  en: "--set: `{text}` does not give a field and its value. {guess}"
new.missing-field: {es: Este dato hace falta., en: This is needed.}
new.missing-field.fix: {es: Dale un valor., en: Give it a value.}
new.missing-language: {es: Falta el texto en este idioma., en: The text in this language is missing.}
new.missing-language.fix: {es: Añade la traducción., en: Add the translation.}
new.wrong-price.fix: {es: No des el precio; se calcula solo., en: Leave the price out; it is worked out for you.}
new.id-taken: {es: "`{id}` ya existe, en {other}.", en: "`{id}` exists already, in {other}."}
new.id-taken.fix:
  es: Edita ese archivo, o elige otro identificador con `--id`.
  en: Edit that file, or choose another id with `--id`.

import.no-form: {es: Ningún juego de este libro tiene objetos para una hoja de cálculo., en: No game in this book has items for a spreadsheet.}
import.added: {es: "Nuevo: {file}", en: "Added: {file}"}
import.changed: {es: "Cambiado: {file}", en: "Changed: {file}"}
import.done:
  es: "{added} {added|nuevo|nuevos}, {changed} {changed|cambiado|cambiados} y {same} sin cambios."
  en: "{added} added, {changed} changed and {same} unchanged."
import.dry-run: {es: "Era un ensayo: no se ha escrito nada.", en: "That was a dry run: nothing was written."}
import.row: {es: "Fila {row}", en: "Row {row}"}
import.cell: {es: "Fila {row}, columna «{column}»", en: "Row {row}, column “{column}”"}
import.missing-field: {es: Este dato hace falta., en: This is needed.}
import.missing-field.fix: {es: "Rellena la celda, y añade la columna si no está.", en: "Fill in the cell, adding the column if it is not there."}
import.missing-language: {es: Falta el texto en este idioma., en: The text in this language is missing.}
import.missing-language.fix: {es: "Pon la traducción en esa columna, y añádela si no está.", en: "Put the translation in that column, adding it if it is not there."}
import.wrong-price:
  es: "El precio no cuadra. La fila dice: {declared}. Las reglas dan: {derived}.{working:lines}"
  en: "The price is wrong. The row says: {declared}. The rules give: {derived}.{working:lines}"
import.wrong-price.fix:
  es: Vacía las celdas del precio, y se calculará solo.
  en: Empty the price's cells, and it will be worked out for you.
finding.id-taken: {es: "`{id}` ya existe, en {other}, y es distinto.", en: "`{id}` exists already, in {other}, and is different."}
finding.id-taken.fix:
  es: "Para cambiarlo, escribe `{id}` en la columna Id. Para añadir otro, escribe ahí uno nuevo."
  en: "To change it, write `{id}` in the Id column. To add another, write a new id there."
finding.repeated-row: {es: "`{id}` ya está en la fila {other}.", en: "`{id}` is in row {other} already."}
finding.repeated-row.fix: {es: "Borra una de las dos filas, o dale otro Id.", en: "Delete one of the two rows, or give it another Id."}
finding.broken-target:
  es: "{file} tiene errores, y cambiarlo desde aquí podría perder algo."
  en: "{file} has errors, and changing it from here could lose something."
finding.broken-target.fix: {es: Corrígelo primero; `rulebook check` dice cómo., en: Mend it first; `rulebook check` says how.}

finding.bad-answer: {es: "{where}: {cause}", en: "{where}: {cause}"}
finding.bad-answer.fix: {es: Corrige esa respuesta y repite., en: Correct that answer and try again.}
finding.bad-row: {es: "{where}: {cause}", en: "{where}: {cause}"}
finding.bad-row.fix: {es: Corrige la fila y repite., en: Correct the row and try again.}
finding.sheet-encoding:
  es: "La hoja no está en UTF-8; se ha leído como {encoding}."
  en: "The sheet is not UTF-8; it was read as {encoding}."
finding.sheet-encoding.fix:
  es: Revisa las tildes. Si viene de un Mac o de MS-DOS, repite con `--encoding mac-roman` o `--encoding cp850`. Con «CSV UTF-8» no se pierde nada.
  en: Check the accents. If it comes from a Mac or from MS-DOS, try again with `--encoding mac-roman` or `--encoding cp850`. “CSV UTF-8” loses nothing.
import.name-encoding:
  es: Guárdala como «CSV UTF-8», o indica su codificación, como `--encoding mac-roman` o `--encoding cp850`.
  en: Save it as “CSV UTF-8”, or name its encoding, as in `--encoding mac-roman` or `--encoding cp850`.
import.bad-encoding:
  es: "--encoding: `{text}` no es una codificación conocida. Prueba con `mac-roman`, `cp850` o `windows-1252`."
  en: "--encoding: `{text}` is not a known encoding. Try `mac-roman`, `cp850` or `windows-1252`."
finding.uneditable-file:
  es: No se puede cambiar este archivo sin alterar lo demás que contiene.
  en: This file cannot be changed without disturbing the rest of it.
finding.uneditable-file.fix:
  es: Haz el cambio a mano, o escribe un campo por línea y repite.
  en: Make the change by hand, or put one field on each line and try again.
finding.no-header: {es: No hay ninguna fila de encabezados., en: There is no row of headers.}
finding.no-header.fix:
  es: "Pon encima de los datos una fila como esta: {headers}… `rulebook export --format csv` las da todas."
  en: "Put a row like this above the data: {headers}… `rulebook export --format csv` gives them all."
finding.unknown-column: {es: "No existe la columna «{column}».", en: "There is no column “{column}”."}
finding.unknown-column.fix:
  es: "{guess} Si son apuntes tuyos, empieza su encabezado con `#`."
  en: "{guess} If it holds notes of your own, start its header with `#`."
finding.duplicate-column: {es: "La columna «{column}» está dos veces.", en: "The column “{column}” is there twice."}
finding.duplicate-column.fix: {es: Deja solo una., en: Keep only one.}
finding.cell-without-header:
  es: "Fila {row}: `{text}` no queda bajo ningún encabezado."
  en: "Row {row}: `{text}` is under no header."
finding.cell-without-header.fix:
  es: Da un encabezado a su columna, o pon entre comillas los textos que lleven el separador.
  en: Give its column a header, or put in quotes any text that holds the delimiter.
finding.short-row:
  es: "Fila {row}: tiene {cells} {cells|celda|celdas} para {columns} columnas."
  en: "Row {row}: it has {cells} {cells|cell|cells} for {columns} columns."
finding.short-row.fix:
  es: Complétala, aunque sea con celdas vacías. Si es un apunte, empiézala con `#`.
  en: Complete it, if only with empty cells. If it is a remark, start it with `#`.
finding.broken-row:
  es: "Fila {row}: hay unas comillas mal cerradas, o una celda enorme."
  en: "Row {row}: a quote is not closed properly, or a cell is huge."
finding.broken-row.fix:
  es: Cierra las comillas, y escribe dobles las que sean parte del texto.
  en: Close the quote, and double any that are part of the text.
export.game-needs-csv:
  es: "`--game` solo vale con `--format csv`: el JSON lleva el libro entero."
  en: "`--game` goes only with `--format csv`: the JSON holds the whole book."
