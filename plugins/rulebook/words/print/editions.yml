print.isbn.print: {es: papel, en: print}
print.isbn.pdf: {es: PDF, en: PDF}
print.isbn.epub: {es: EPUB, en: EPUB}
print.published-by: {es: "Edita:", en: Published by}
print.art: {es: Ilustraciones, en: Illustrations}
print.pages: {es: pp., en: pp.}
print.supplement:
  es: "Un suplemento de {title}. Para jugar necesitas ese libro."
  en: "A supplement to {title}. You need that book to play."
print.of-book: {es: "de {title}", en: "of {title}"}
print.tool.see: {es: "Sin pantalla, consulta", en: "Away from a screen, see"}
print.tool.also: {es: "Te servirá también esto:", en: "This will help too:"}

press.whole-supplement:
  es: Un suplemento elige sus ambientaciones en su propio archivo. Quita `--setting`.
  en: A supplement chooses its settings in its own file. Leave out `--setting`.
press.no-supplements:
  es: "No hay ningún suplemento que imprimir. Cada uno es un archivo, `data/JUEGO/supplements/ID.yml`."
  en: "There is no supplement to print. Each is a file, `data/GAME/supplements/ID.yml`."

field.edition: {es: Edición, en: Edition}
field.date: {es: Fecha, en: Date}
field.publisher: {es: Editorial, en: Publisher}
field.print: {es: Papel, en: Print}
spelling.field.print: {es: "Impreso, Impresa", en: "Paper, Paperback"}
field.cover_credit: {es: Crédito de la cubierta, en: Cover credit}
field.chapters: {es: Capítulos, en: Chapters}
field.entries: {es: Entradas, en: Entries}

schema.book-settings.edition:
  es: La edición, la fecha y la editorial de los juegos que no declaran las suyas.
  en: The edition, date and publisher of the games that do not state their own.
schema.game-settings.edition:
  es: La edición, la fecha, la editorial y los ISBN del libro de este juego.
  en: The edition, date, publisher and ISBNs of this game's book.
schema.edition-settings.name:
  es: Como «Segunda edición». Un texto, o uno por idioma.
  en: Such as “Second edition”. One text, or one for each language.
schema.edition-settings.date:
  es: "La fecha de publicación: `2026`, `2026-03` o `2026-03-14`. Una, o una por idioma."
  en: "The date of publication: `2026`, `2026-03` or `2026-03-14`. One, or one for each language."
schema.edition-settings.publisher:
  es: Quién lo publica. Un nombre, o uno por idioma.
  en: Who publishes it. One name, or one for each language.
schema.edition-settings.cover_credit:
  es: De quién es la imagen de la cubierta. Un texto, o uno por idioma.
  en: Whose the cover's picture is. One text, or one for each language.
schema.edition-settings.isbn:
  es: El ISBN de cada formato. Cada idioma necesita el suyo.
  en: Each format's ISBN. Each language needs its own.
schema.supplement-settings.tagline: {es: Sustituye al lema del juego., en: Replaces the game's tagline.}
schema.supplement-settings.credit: {es: Sustituye al crédito del juego., en: Replaces the game's credit.}
schema.supplement-settings.edition:
  es: Su edición, su fecha y sus ISBN. Del juego solo hereda la editorial.
  en: Its edition, date and ISBNs. It inherits only the publisher from the game.
schema.supplement-settings.chapters:
  es: "Páginas, carpetas o secciones (`§4.2`, `reglas#combate`), en el orden en que se imprimen."
  en: "Pages, folders or sections (`§4.2`, `rules#combat`), in the order in which they are printed."
schema.supplement-settings.settings:
  es: Las ambientaciones que entran con todas sus entradas.
  en: The settings whose entries are all wanted.
schema.supplement-settings.entries:
  es: Entradas de los catálogos, como `ID` o `TIPO:ID`.
  en: Entries of the catalogues, as `ID` or `KIND:ID`.
schema.isbns.print: {es: El ISBN del libro en papel., en: The printed book's ISBN.}
schema.isbns.pdf: {es: El ISBN del PDF., en: The PDF's ISBN.}
schema.isbns.epub: {es: El ISBN del EPUB., en: The EPUB's ISBN.}

finding.bad-date: {es: "`{text}` no es una fecha.", en: "`{text}` is not a date."}
finding.bad-date.fix:
  es: "Escríbela en cifras, empezando por el año: `2026`, `2026-03` o `2026-03-14`."
  en: "Write it in figures, with the year first: `2026`, `2026-03` or `2026-03-14`."
finding.bad-isbn: {es: "`{text}` no es un ISBN.", en: "`{text}` is not an ISBN."}
finding.bad-isbn.fix:
  es: "Cópialo entero: son 13 cifras que empiezan por 978 o 979, o 10 si es antiguo."
  en: "Copy all of it: it has 13 digits that start with 978 or 979, or 10 if it is an old one."
finding.isbn-lost-zero:
  es: "A `{text}` le falta una cifra para ser un ISBN."
  en: "`{text}` is one digit short of an ISBN."
finding.isbn-lost-zero.fix:
  es: "Parece que ha perdido el cero inicial: escribe `{example}`."
  en: "It seems to have lost its leading zero: write `{example}`."
finding.isbn-digit:
  es: "El ISBN `{text}` acaba en {last}, pero según las demás cifras debería acabar en {expected}."
  en: "The ISBN `{text}` ends in {last}, but its other digits call for {expected}."
finding.isbn-digit.fix:
  es: "Compáralo con el que te asignaron: la errata puede estar en cualquier cifra."
  en: "Compare it with the one that you were given: the slip may be in any digit."
finding.isbn-twice:
  es: "El ISBN `{text}` ya se usa en {spot}."
  en: "The ISBN `{text}` is already used at {spot}."
finding.isbn-twice.fix:
  es: Da uno distinto a cada libro, formato e idioma, o quita este.
  en: Give each book, format and language a different one, or remove this one.
finding.isbn-shared:
  es: Este ISBN no dice de qué idioma es, y cada traducción necesita el suyo.
  en: This ISBN does not say which language it is for, and each translation needs its own.
finding.isbn-shared.fix:
  es: "Escríbelo como `{example}`, solo con los idiomas que tengan uno."
  en: "Write it as `{example}`, with only the languages that have one."
finding.isbn-unused:
  es: "Ningún libro lleva este ISBN: los juegos no lo comparten, y no hay capítulos fuera de ellos."
  en: "No book carries this ISBN: games do not share one, and there are no chapters outside them."
finding.isbn-unused.fix:
  es: Pásalo al `game.yml` del juego al que pertenece.
  en: Move it to the `game.yml` of the game that it belongs to.
finding.edition-language:
  es: "El libro no está en `{language}`, así que este dato no sale en ningún sitio."
  en: "The book is not in `{language}`, so this is shown nowhere."
finding.edition-language.fix:
  es: Usa uno de los idiomas de `data/book.yml`.
  en: Use one of the languages of `data/book.yml`.
finding.empty-supplement: {es: Este suplemento está vacío., en: This supplement chooses nothing.}
finding.empty-supplement.fix:
  es: Indica qué incluye, con `chapters`, `entries` o `settings`.
  en: Say what it holds, with `chapters`, `entries` or `settings`.
finding.ambiguous-entry:
  es: "Hay más de una entrada con el id `{id}`."
  en: "More than one entry has the id `{id}`."
finding.ambiguous-entry.fix: {es: "Escribe también su tipo: {options}.", en: "Write its kind too: {options}."}
finding.not-a-section:
  es: "`{target}` no es una sección que pueda imprimirse sola: está dentro de otro bloque, o no es un título escrito en un capítulo."
  en: "`{target}` is not a section that can be printed alone: it lies within another block, or is not a heading written in a chapter."
finding.not-a-section.fix:
  es: "Elige la sección que la contiene, o toda la página, `{name}`."
  en: "Choose the section round it, or the whole page, `{name}`."
finding.supplement-name:
  es: "Este suplemento y otro libro o ayuda de juego se guardarían con el mismo nombre, `{name}`."
  en: "This supplement and another book or handout would be saved under one name, `{name}`."
finding.supplement-name.fix: {es: Cambia el nombre de este archivo., en: Rename this file.}
