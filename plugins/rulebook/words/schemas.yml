# What an editor says of a field: `schema.CLASS.FIELD` (`schema.GAME.CLASS.FIELD` in a game), or
# else `schema.FIELD`, or else what kind of value it takes.
takes.named: {es: "{name}. {takes}", en: "{name}. {takes}"}
takes.str: {es: Un texto o un identificador., en: A text or an id.}
takes.text: {es: Un texto en cada idioma del libro., en: A text in each of the book's languages.}
takes.int: {es: Un número entero., en: A whole number.}
takes.between: {es: "Un número entero de {low} a {high}.", en: "A whole number from {low} to {high}."}
takes.bool: {es: "`true` o `false`.", en: "`true` or `false`."}
takes.fraction: {es: "Un número o una fracción, como `1/2`.", en: "A number or a fraction, like `1/2`."}
takes.span: {es: "Un número o un intervalo, como `2-3`.", en: "A number or a range, like `2-3`."}
takes.list: {es: Una lista., en: A list.}
takes.fields: {es: Campos con nombre., en: Named fields.}

schema.id:
  es: "El identificador: minúsculas sin tilde, cifras y guiones."
  en: "The id: lower-case letters without accents, digits and hyphens."
schema.name: {es: "El nombre, en cada idioma.", en: "The name, in each language."}
schema.title: {es: "El título, en cada idioma.", en: "The title, in each language."}
schema.summary: {es: "Una o dos frases de presentación, en cada idioma.", en: "A sentence or two of introduction, in each language."}
schema.notes:
  es: Notas en cada idioma. Una línea en blanco abre párrafo; valen referencias y cifras.
  en: Notes in each language. A blank line starts a paragraph; references and figures work.
schema.note: {es: "Una aclaración, en cada idioma.", en: "A remark, in each language."}
schema.former_ids:
  es: Los nombres que tuvo este archivo. Sus enlaces y direcciones siguen funcionando.
  en: The names that this file used to have. Their links and addresses keep working.

schema.book-settings.format: {es: La versión del formato de todos los archivos del libro., en: The version of the format of all the book's files.}
schema.book-settings.title: {es: "El título del libro, en cada idioma.", en: "The book's title, in each language."}
schema.book-settings.languages:
  es: Los códigos de los idiomas, como `es`. El primero es el predeterminado.
  en: The languages' codes, like `en`. The first is the default.
schema.book-settings.games:
  es: Las carpetas de `data/` que entran en el libro, por orden.
  en: The folders of `data/` that are part of the book, in order.
schema.book-settings.tagline: {es: Una línea que acompaña al título., en: One line that goes with the title.}
schema.book-settings.notice: {es: El aviso de derechos del libro., en: The book's notice of rights.}
schema.game-settings.credit: {es: Autoría y licencia del juego., en: The game's author and licence.}
schema.game-settings.contents:
  es: El índice, en partes. Las páginas que no nombra van al final.
  en: The contents, in divisions. Pages that it does not name come last.
schema.game-settings.handouts: {es: Páginas que también se imprimen sueltas., en: Pages that are also printed alone.}
schema.game-settings.tagline:
  es: Sustituye al lema del libro en el PDF y el EPUB de este juego.
  en: Replaces the book's tagline in this game's PDF and EPUB.
schema.game-settings.notice:
  es: Sustituye al aviso del libro en el PDF y el EPUB de este juego.
  en: Replaces the book's notice in this game's PDF and EPUB.
schema.game-settings.package:
  es: El paquete de Python con el código del juego, si hay que instalarlo aparte.
  en: The Python package with the game's code, if it must be installed separately.
schema.division.pages:
  es: Los nombres de sus páginas, por orden y sin `.md`.
  en: The names of its pages, in order and without `.md`.
schema.glossary.terms: {es: Los términos. Cada idioma los ordena a su manera., en: The terms. Each language sorts them in its own way.}
schema.term.meaning: {es: "La definición, en cada idioma.", en: "The definition, in each language."}
schema.term.section: {es: "La sección que lo define, como `4.1`.", en: "The section that defines it, like `4.1`."}
schema.term.also: {es: "Otros nombres por los que buscarlo, separados por comas.", en: "Other names to search by, separated by commas."}
schema.synonyms.terms:
  es: Sinónimos de cada término del glosario, por su identificador y separados por comas.
  en: Each glossary term's synonyms, by its id and separated by commas.
schema.synonyms.sections:
  es: Sinónimos de cada sección, separados por comas. Se nombra por su número, como `4.1`, o como `página` o `página#ancla`.
  en: Each section's synonyms, separated by commas. Name it by its number, like `4.1`, or as `page` or `page#anchor`.
