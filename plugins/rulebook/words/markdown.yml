# What a chapter's Markdown and HTML give rise to.
admonition.abstract: {es: Resumen, en: Abstract}
admonition.attention: {es: Atención, en: Attention}
admonition.bug: {es: Defecto, en: Bug}
admonition.caution: {es: Precaución, en: Caution}
admonition.check: {es: Comprobación, en: Check}
admonition.cite: {es: Cita, en: Quote}
admonition.danger: {es: Peligro, en: Danger}
admonition.details: {es: Detalles, en: Details}
admonition.done: {es: Hecho, en: Done}
admonition.error: {es: Error, en: Error}
admonition.fail: {es: Fallo, en: Failure}
admonition.failure: {es: Fallo, en: Failure}
admonition.faq: {es: Preguntas frecuentes, en: FAQ}
admonition.help: {es: Ayuda, en: Help}
admonition.hint: {es: Pista, en: Hint}
admonition.important: {es: Importante, en: Important}
admonition.info: {es: Información, en: Info}
admonition.missing: {es: Falta, en: Missing}
admonition.question: {es: Pregunta, en: Question}
admonition.quote: {es: Cita, en: Quote}
admonition.success: {es: Éxito, en: Success}
admonition.summary: {es: Resumen, en: Summary}
admonition.tip: {es: Consejo, en: Tip}
admonition.tldr: {es: En pocas palabras, en: In short}
admonition.todo: {es: Pendiente, en: To do}
quote.open: {es: «, en: “}
quote.close: {es: », en: ”}
footnotes.title: {es: Notas, en: Notes}
footnotes.back: {es: "Volver a la llamada de la nota {number}", en: "Back to the mark of note {number}"}

slot.markup: {es: etiqueta, en: tag}
slot.syntax: {es: sintaxis ajena, en: another tool's syntax}

finding.extra-cell:
  es: "Esta fila tiene más celdas que columnas la tabla, y se pierde `{text}`."
  en: "This row has more cells than the table has columns, so `{text}` is lost."
finding.extra-cell.fix:
  es: 'Añade una columna a la cabecera, o escribe `\|` donde la barra sea parte del texto.'
  en: 'Add a column to the header, or write `\|` where the bar is part of the text.'
finding.table-too-large:
  es: "Las filas cortas y las celdas combinadas de esta tabla dejan más de {limit} celdas vacías."
  en: "This table's short rows and merged cells leave more than {limit} empty cells."
finding.table-too-large.fix:
  es: Revisa `colspan` y `rowspan`, o divide la tabla.
  en: Check `colspan` and `rowspan`, or split the table.
finding.missing-footnote:
  es: "Esta página no tiene la nota `{text}`, así que la llamada se muestra tal cual."
  en: "This page has no footnote `{text}`, so its mark is shown as typed."
finding.missing-footnote.fix:
  es: 'Escribe la nota en una línea que empiece por `{text}:`. Si no es una llamada, ponle `\` delante.'
  en: 'Write the note on a line that starts with `{text}:`. If this is not a mark, put `\` before it.'
finding.unused-footnote:
  es: "El texto no remite a la nota `{text}`, así que no se publica."
  en: "Nothing in the text calls the footnote `{text}`, so it is not published."
finding.unused-footnote.fix:
  es: "Escribe `{text}` donde corresponda, o borra la nota."
  en: "Write `{text}` where it belongs, or delete the note."
finding.repeated-footnote:
  es: "Esta página ya tiene una nota `{text}`, y solo se publica la primera."
  en: "This page already has a footnote `{text}`, and only the first is published."
finding.repeated-footnote.fix:
  es: Cambia el nombre de esta nota y el de su llamada.
  en: Rename this note and its mark.
finding.misplaced-directive:
  es: "`{text}` no cabe en una celda, un título ni una nota, y se omite."
  en: "`{text}` cannot stand in a cell, a title or a footnote, and is left out."
finding.misplaced-directive.fix:
  es: Lleva la directiva al cuerpo de la página.
  en: Move the directive to the body of the page.
finding.unread-html:
  es: "`{markup}` no está entre las etiquetas que admite un capítulo, y se omite."
  en: "`{markup}` is not among the tags that a chapter may hold, and is left out."
finding.unread-html.fix:
  es: Quítala, o cámbiala por un enlace o una imagen. Los estilos van en overrides/assets/book.css.
  en: Remove it, or put a link or an image in its place. Styles belong in overrides/assets/book.css.
finding.unread-html.why:
  es: Un capítulo va al sitio, al PDF y al EPUB, y nunca ejecuta código.
  en: A chapter goes to the site, the PDF and the EPUB, and never runs code.
finding.unread-attribute:
  es: "`{text}` no tiene efecto en un capítulo."
  en: "`{text}` has no effect in a chapter."
finding.unread-attribute.fix:
  es: Quítalo. Para plegar un texto, usa `<details>`; para no publicarlo, un comentario.
  en: Remove it. To fold text away, use `<details>`; to leave it unpublished, use a comment.
finding.tag-in-listing:
  es: "`<pre>` solo guarda texto, así que se pierde la dirección de `{markup}`."
  en: "`<pre>` holds only text, so the address of `{markup}` is lost."
finding.tag-in-listing.fix:
  es: Saca el enlace o la imagen de `<pre>`.
  en: Move the link or the image out of `<pre>`.
finding.lost-attribute:
  es: "Un capítulo no lee aquí el atributo `{text}`, y se pierde lo que indica."
  en: "A chapter does not read the attribute `{text}` here, so what it says is lost."
finding.lost-attribute.fix:
  es: Quítalo y dilo en el texto. Para combinar celdas, escribe la tabla en HTML.
  en: Remove it, and say that in the text. To merge cells, write the table in HTML.
finding.runaway-comment:
  es: Este comentario sigue abierto cuando empieza otro, y el texto que hay entre ambos no se publica.
  en: This comment is still open when another starts, so the text between them is not published.
finding.runaway-comment.fix:
  es: Ciérralo con `-->` donde deba terminar.
  en: Close it with `-->` where it should end.
finding.hidden-line:
  es: "La línea que empieza por `{text}` se lee como la dirección de un enlace, y no se publica."
  en: "The line that starts with `{text}` is read as a link's address, and is not published."
finding.hidden-line.fix:
  es: 'Si es texto, pon `\` delante del corchete. Si no lo es, bórrala: ningún enlace la usa.'
  en: 'If it is text, put `\` before the bracket. If not, delete it: no link uses it.'
finding.unknown-tag:
  es: "`{markup}` no es una etiqueta conocida, así que se muestra tal cual."
  en: "`{markup}` is not a known tag, so it is shown as typed."
finding.unknown-tag.fix:
  es: 'Corrige su nombre. Si es texto, escribe `\<` en vez de `<`.'
  en: 'Correct its name. If it is text, write `\<` for `<`.'
finding.unpaired-tag: {es: "A `{markup}` le falta su pareja.", en: "`{markup}` has no partner."}
finding.unpaired-tag.fix:
  es: Cierra cada etiqueta dentro de la lista, la celda o el recuadro donde se abre.
  en: Close each tag within the list, cell or box where it opens.
finding.unread-syntax:
  es: "`{text}` parece {syntax}. Un capítulo no lo interpreta, y lo muestra tal cual."
  en: "`{text}` looks like {syntax}. A chapter does not read that, and shows it as typed."
finding.unread-syntax.why:
  es: 'Si quieres que se vea así, escríbelo como código o pon `\` delante de sus signos.'
  en: 'If it is meant to show, write it as code, or put `\` before its signs.'

syntax.abbreviation: {es: una abreviatura, en: an abbreviation}
syntax.abbreviation.fix:
  es: Define el término en el glosario, y enlázalo con `[texto](term:id)`.
  en: Define the term in the glossary, and link to it with `[text](term:id)`.
syntax.address: {es: la dirección de un enlace pegada a un párrafo, en: a link's address run into a paragraph}
syntax.address.fix: {es: Deja una línea en blanco encima., en: Leave a blank line above it.}
syntax.admonition: {es: un aviso o una pestaña mal escritos, en: a mistyped admonition or tab}
syntax.admonition.fix:
  es: Escribe `!!! note "Título"` tras una línea en blanco, y sangra su texto cuatro espacios.
  en: Write `!!! note "Title"` after a blank line, and indent its text by four spaces.
syntax.attributes: {es: una extensión de kramdown o unos atributos sueltos, en: a kramdown extension or stray attributes}
syntax.attributes.fix:
  es: Bórralo, o pon los atributos justo después de aquello a lo que se aplican.
  en: Delete it, or put the attributes right after what they apply to.
syntax.block: {es: un bloque de PyMdown, en: a PyMdown block}
syntax.block.fix:
  es: Usa `!!! note` para un aviso, o `=== "Título"` para una pestaña.
  en: Use `!!! note` for an admonition, or `=== "Title"` for a tab.
syntax.comment: {es: un comentario mal cerrado, en: a comment that does not end its line}
syntax.comment.fix:
  es: Ciérralo con el paréntesis o las comillas, y no escribas nada más en esa línea.
  en: Close its bracket or quotation marks, and write nothing more on that line.
syntax.definition: {es: una definición bajo varias líneas, en: a definition under several lines}
syntax.definition.fix:
  es: Escribe el término en una sola línea, tras una en blanco.
  en: Write the term on one line, after a blank one.
syntax.diagram: {es: un diagrama, en: a diagram}
syntax.diagram.fix:
  es: Guarda el diagrama como SVG o PNG, y ponlo como imagen.
  en: Save the diagram as SVG or PNG, and show it as an image.
syntax.directive: {es: una directiva con demasiada sangría, en: a directive that is indented too far}
syntax.directive.fix:
  es: Ponla sola en su línea, con la misma sangría que el texto de encima.
  en: Put it alone on its line, indented as the text above it is.
syntax.emoji: {es: el nombre de un emoji o un icono, en: the name of an emoji or icon}
syntax.emoji.fix: {es: "Escribe el propio carácter, o usa una imagen.", en: "Type the character itself, or use an image."}
syntax.footnote: {es: una nota escrita de otra forma, en: a footnote in another form}
syntax.footnote.fix:
  es: "Escribe `[^nombre]`, sin espacios, y la nota en una línea que empiece por `[^nombre]:`."
  en: "Write `[^name]`, without spaces, and the note on a line that starts with `[^name]:`."
syntax.format-2: {es: Markdown del formato 2 en un libro del formato 1, en: Markdown of format 2 in a book of format 1}
syntax.format-2.fix:
  es: "Para que se interprete, pon `format: 2` en data/book.yml."
  en: "To have it read, put `format: 2` in data/book.yml."
syntax.grid: {es: una tabla de rejilla, en: a grid table}
syntax.grid.fix:
  es: Escribe cada fila en una sola línea, y deja solo los guiones que van bajo la cabecera.
  en: Write each row on one line, and keep only the dashes under the header.
syntax.heading: {es: un título sin espacio, en: a heading without its space}
syntax.heading.fix: {es: "Deja un espacio después de `#`.", en: "Leave a space after `#`."}
syntax.maths: {es: una fórmula de TeX, en: TeX maths}
syntax.maths.fix:
  es: Escríbela con signos como × y ÷, o ponla como imagen.
  en: Write it with signs such as × and ÷, or show it as an image.
syntax.open-comment: {es: un comentario sin cerrar, en: a comment that is not closed}
syntax.open-comment.fix:
  es: Ciérralo con `-->`. Si abarca varios párrafos, ábrelo al principio de una línea.
  en: Close it with `-->`. If it covers several paragraphs, open it at the start of a line.
syntax.snippet: {es: la inclusión de otro archivo, en: the inclusion of another file}
syntax.snippet.fix: {es: "Copia aquí el texto, o enlaza su página.", en: "Copy the text here, or link to its page."}
syntax.style: {es: un estilo de PyMdown, en: a PyMdown style}
syntax.style.fix:
  es: "En un libro con `format: 2`, usa `<mark>`, `<ins>`, `<del>`, `<kbd>`, `<sub>` o `<sup>`."
  en: "In a book with `format: 2`, use `<mark>`, `<ins>`, `<del>`, `<kbd>`, `<sub>` or `<sup>`."
syntax.table: {es: una tabla mal formada, en: a misshapen table}
syntax.table.fix:
  es: Pon encima una cabecera con tantas celdas como esta línea de guiones.
  en: Put a header above it, with as many cells as this line of dashes has.
syntax.template: {es: una etiqueta de Liquid o de Jinja, en: a Liquid or Jinja tag}
syntax.template.fix:
  es: Escribe en su lugar el texto que daría. Para un número de las reglas, usa una cifra.
  en: Write the text that it would give. For one of the rules' numbers, use a figure.
syntax.wiki-link: {es: un enlace de wiki, en: a wiki link}
syntax.wiki-link.fix: {es: "Escribe `[texto](pagina.md)`.", en: "Write `[text](page.md)`."}
