# Workbooks, and what a spreadsheet does to a cell unasked.
import.named-cell: {es: "{where} (celda {cell})", en: "{where} (cell {cell})"}
import.rows-of:
  es: "Columna «{column}», {count|fila|filas} {rows}"
  en: "Column “{column}”, {count|row|rows} {rows}"
import.stray-cell:
  es: Vacía la celda {cell}, o pon un encabezado a su columna. Si son apuntes tuyos, empiézalo con `#`.
  en: Empty cell {cell}, or give its column a header. If it holds notes of your own, start that with `#`.
import.retype-cell: {es: "Vuelve a escribir la celda {cell}.", en: "Type cell {cell} again."}
import.is-text: {es: un texto CSV, en: CSV text}
import.is-workbook: {es: un libro de hojas de cálculo, en: a workbook}
slot.tab: {es: hoja, en: sheet}
slot.tabs: {es: hojas, en: sheets}

finding.misnamed-sheet:
  es: El nombre acaba en `{suffix}`, pero el archivo es {kind}, y como tal se lee.
  en: The name ends in `{suffix}`, but the file is {kind}, and is read as that.
finding.misnamed-sheet.fix:
  es: Para cambiar de formato usa «Guardar como»; no basta con cambiar el nombre.
  en: To change its format, use “Save As”; a new name is not enough.
finding.idle-sheet-flag:
  es: "`{flag}` no hace nada con un archivo de este tipo."
  en: "`{flag}` does nothing with this kind of file."
finding.idle-sheet-flag.fix:
  es: Quítalo. `--encoding` es para un CSV, y `--sheet`, para un .xlsx o un .ods.
  en: Leave it out. `--encoding` is for CSV, and `--sheet` for .xlsx and .ods.
finding.workbook:
  es: "No se pueden leer las hojas de cálculo en este formato: {format}."
  en: "A workbook in this format cannot be read: {format}."
finding.workbook.fix:
  es: Guárdala o expórtala como .xlsx, .ods o «CSV UTF-8».
  en: Save or export it as .xlsx, .ods or “CSV UTF-8”.
finding.damaged-workbook:
  es: El archivo está dañado, o no es una hoja de cálculo.
  en: The file is damaged, or is not a workbook.
finding.damaged-workbook.fix:
  es: Ábrelo con tu programa de hojas de cálculo y guárdalo de nuevo como .xlsx, .ods o «CSV UTF-8».
  en: Open it in your spreadsheet program, and save it again as .xlsx, .ods or “CSV UTF-8”.
finding.locked-workbook: {es: El archivo tiene contraseña., en: The workbook has a password.}
finding.locked-workbook.fix: {es: Guarda una copia sin ella., en: Save a copy without one.}
finding.workbook-too-large:
  es: "Descomprimido, el archivo pasa de un límite: 16 MiB de texto, 64 MiB en total, 3 millones de etiquetas XML o 2000 partes."
  en: "Unpacked, the workbook is over a limit: 16 MiB of text, 64 MiB in all, 3 million XML tags or 2,000 parts."
finding.workbook-too-large.fix:
  es: Copia a un archivo nuevo solo las filas que importas, o repártelas en varios.
  en: Copy only the rows that you import to a new workbook, or split them among several.
finding.sheet-too-large:
  es: La hoja «{tab}» llega hasta {cell}, y así el archivo pasa del límite de {limit} celdas, contando las vacías.
  en: The sheet “{tab}” reaches {cell}, which takes the workbook over the limit of {limit} cells, counting the empty ones.
finding.sheet-too-large.fix:
  es: Borra lo que haya lejos de la tabla, o copia la tabla a un archivo nuevo.
  en: Delete whatever lies far from the table, or copy the table to a new workbook.
finding.cell-too-long:
  es: La celda {cell} de la hoja «{tab}» pasa del límite de {limit} caracteres.
  en: Cell {cell} of the sheet “{tab}” is over the limit of {limit} characters.
finding.cell-too-long.fix: {es: Acorta su texto., en: Shorten its text.}
finding.several-sheets:
  es: "Hay varias hojas que se podrían importar: {tabs}."
  en: "Several sheets could be imported: {tabs}."
finding.several-sheets.fix:
  es: Impórtalas de una en una, como en `--sheet "{tab}"`.
  en: Import one at a time, as in `--sheet "{tab}"`.
finding.unread-sheets:
  es: "Solo se lee la hoja «{tab}». {count|Esta otra también tiene|Estas otras también tienen} datos: {tabs}."
  en: "Only the sheet “{tab}” is read. {count|This one has|These have} data too: {tabs}."
finding.unread-sheets.fix:
  es: Para leer otra, nómbrala con `--sheet`. Con `--sheet "{tab}"` no sale este aviso.
  en: To read another, name it with `--sheet`. With `--sheet "{tab}"` there is no warning.
finding.unknown-sheet: {es: "No hay ninguna hoja «{name}».", en: "There is no sheet “{name}”."}
finding.unknown-sheet.fix: {es: Escribe el nombre de su pestaña., en: Give the name on its tab.}

finding.became-date:
  es: La hoja de cálculo ha convertido esta celda en una fecha o una hora, `{text}`. Le pasa a lo que se parece a `1-2` o `1/2`.
  en: The spreadsheet has turned this cell into a date or a time, `{text}`. It does that to the likes of `1-2` and `1/2`.
finding.became-date.fix:
  es: Da a la columna el formato Texto y vuelve a escribir el valor, o escríbelo tras un apóstrofo, como `'1/2`.
  en: Format the column as Text and type the value again, or type it after an apostrophe, as in `'1/2`.
finding.may-be-date:
  es: "{count} {count|celda parece|celdas parecen} una fecha puesta por la hoja de cálculo, como `02-ene` por `2-1`. {count|Se lee|Se leen} tal cual.{places:lines}"
  en: "{count} {count|cell looks|cells look} like a date that the spreadsheet made, such as `2-Jan` for `1-2`. {count|It is read as it stands|They are read as they stand}.{places:lines}"
finding.may-be-date.fix:
  es: Si no querías una fecha, da a la columna el formato Texto y vuelve a escribir el valor.
  en: If you meant no date, format the column as Text and type the value again.
finding.failed-formula:
  es: La fórmula de esta celda da el error `{text}`.
  en: This cell's formula gives the error `{text}`.
finding.failed-formula.fix:
  es: Corrige la fórmula o escribe el valor. Un texto que empiece por `=`, `+` o `-` necesita un apóstrofo delante.
  en: Mend the formula, or type the value. A text that starts with `=`, `+` or `-` needs an apostrophe in front.
finding.uncalculated-cell:
  es: Esta celda tiene una fórmula, pero el archivo no guarda su resultado.
  en: This cell has a formula, but the file does not hold its result.
finding.uncalculated-cell.fix:
  es: Abre el archivo en Excel o LibreOffice, recalcúlalo y guárdalo; o escribe el valor.
  en: Open the file in Excel or LibreOffice, recalculate it and save it; or type the value.
finding.merged-cells:
  es: "{count} {count|celda está combinada|celdas están combinadas} con las de debajo, que se leen como vacías.{places:lines}"
  en: "{count} {count|cell is|cells are} merged with those below, which are read as empty.{places:lines}"
finding.merged-cells.fix:
  es: Sepáralas y repite el valor en cada fila.
  en: Unmerge them, and repeat the value in each row.
finding.unread-format:
  es: "En {count} {count|celda|celdas} de texto hay un número con formato, como `3 €` o `007`. Solo se lee el número.{places:lines}"
  en: "{count} {count|cell|cells} for text {count|holds|hold} a formatted number, such as `3 €` or `007`. Only the number is read.{places:lines}"
finding.unread-format.fix:
  es: Da a la columna el formato Texto y escribe el valor tal como debe leerse.
  en: Format the column as Text, and type the value as it should read.
finding.kept-figures:
  es: "En {count} {count|celda|celdas}, la hoja de cálculo ha hecho un número de un texto, como 5,1 de `5.10`. Se conserva el texto del libro.{places:lines}"
  en: "In {count} {count|cell|cells}, the spreadsheet has made a number of a text, such as 5.1 of `5.10`. The book's text is kept.{places:lines}"
finding.kept-figures.fix:
  es: Si querías cambiarlo, da a la columna el formato Texto y vuelve a escribirlo.
  en: If you meant to change it, format the column as Text and type it again.

finding.kept-signs:
  es: "{count} {count|celda solo se distingue|celdas solo se distinguen} del libro por signos que la codificación de la hoja no admite, como `−` o `→`. Se conserva el texto del libro.{places:lines}"
  en: "{count} {count|cell differs|cells differ} from the book only by signs that the sheet's encoding cannot hold, such as `−` or `→`. The book's text is kept.{places:lines}"
finding.kept-signs.fix:
  es: No tienes que hacer nada. Si querías ese cambio, guarda la hoja como .xlsx u .ods o, si ya está en UTF-8, añade `--encoding utf-8`.
  en: Nothing is needed. If you meant that change, save the sheet as .xlsx or .ods or, if it is in UTF-8 already, add `--encoding utf-8`.
finding.restored-signs:
  es: "{count} {count|celda editada había|celdas editadas habían} perdido signos que la codificación de la hoja no admite. Se aplica el cambio y se reponen los signos del libro.{places:lines}"
  en: "{count} edited {count|cell|cells} had lost signs that the sheet's encoding cannot hold. The edit is taken, with the book's signs put back.{places:lines}"
finding.restored-signs.fix:
  es: Revisa el resultado. Con «CSV UTF-8», .xlsx u .ods no se pierde nada.
  en: Check the result. “CSV UTF-8”, .xlsx and .ods lose nothing.
finding.lost-signs:
  es: "Puede que {count} {count|celda haya|celdas hayan} perdido un signo como `−` o `→`, que Windows-1252 cambia por `?`. {count|Se lee|Se leen} tal cual.{places:lines}"
  en: "{count} {count|cell|cells} may have lost a sign such as `−` or `→`, which Windows-1252 turns into `?`. {count|It is read as it stands|They are read as they stand}.{places:lines}"
finding.lost-signs.fix:
  es: Si falta alguno, escríbelo otra vez, guarda la hoja como «CSV UTF-8», .xlsx u .ods y repite.
  en: If one is missing, type it again, save the sheet as “CSV UTF-8”, .xlsx or .ods, and import it again.

finding.untranslated-cells:
  es: "{count} {count|texto|textos} de {rows} {rows|fila|filas} {count|queda pendiente|quedan pendientes} de traducir a `{language}`.{places:lines}"
  en: "{count} {count|text|texts} in {rows} {rows|row|rows} {count|awaits|await} translation into `{language}`.{places:lines}"
finding.untranslated-cells.fix:
  es: Puedes dejarlo así. Para traducir, rellena esas columnas e importa la hoja otra vez.
  en: You may leave it so. To translate, fill in those columns and import the sheet again.
finding.outdated-translations:
  es: "{count} {count|texto cambia|textos cambian}, pero la hoja no trae su versión en `{language}`. Se conserva la del libro.{places:lines}"
  en: "{count} {count|text changes|texts change}, but the sheet has no column for `{language}`. The book's translation is kept.{places:lines}"
finding.outdated-translations.fix:
  es: Comprueba que la traducción sigue valiendo. Si no, añade su columna o edita su archivo.
  en: Check that the translation still holds. If not, add its column or edit its file.
finding.kept-translations:
  es: "{count} {count|celda está vacía|celdas están vacías} en un solo idioma. Se conserva la traducción del libro.{places:lines}"
  en: "{count} {count|cell is|cells are} empty in one language alone. The book's translation is kept.{places:lines}"
finding.kept-translations.fix:
  es: Para borrar un texto, vacíalo en todos los idiomas. Para borrar solo una traducción, edita su archivo.
  en: To delete a text, empty it in every language. To delete only a translation, edit its file.

finding.completed-rows: {es: "{count|Fila|Filas} {rows}: {note}", en: "{count|Row|Rows} {rows}: {note}"}
finding.completed-rows.fix:
  es: Puedes dejarlo así. Para ver el resultado, exporta la hoja otra vez.
  en: You may leave it so. To see the result, export the sheet again.
import.likely-duplicate.fix:
  es: Quita la fila o cámbiale el nombre. Si de verdad son dos, pon `{id}` en la columna «Distinto de».
  en: Remove the row or change its name. If they really are two, put `{id}` in the column “Distinct from”.
import.needless-exception.fix: {es: Vacía las celdas de la excepción., en: Empty the exception's cells.}
import.stale-exception.fix:
  es: Pon en las celdas de la excepción el precio que dan las reglas, y revisa el motivo.
  en: Put the rules' price in the exception's cells, and review the reason.
