# `--help`. The keys are explained in docs/develop/architecture.md.

help.help: {es: Muestra esta ayuda y termina., en: Show this message and exit.}
help.version: {es: Muestra la versión y termina., en: Show the version and exit.}
help.lang:
  es: "Un idioma del libro; para los mensajes, valen siempre es y en. Por defecto: el del sistema."
  en: "One of the book's languages, or es or en for messages. Default: the system's."
help.paper: {es: El tamaño del papel., en: The size of the paper.}
help.profile:
  es: Para leer en pantalla o para imprimir.
  en: For reading on a screen, or for printing.

help.rulebook:
  es: Comprueba un reglamento con sus propias reglas y lo publica.
  en: Check a rulebook against its own rules, and publish it.
help.rulebook.-C: {es: La carpeta del libro., en: The book's folder.}

help.format: {es: El formato de la respuesta., en: How to answer.}
help.strict: {es: Falla también si hay avisos., en: Fail on warnings too.}
help.seed:
  es: Con la misma semilla salen los mismos dados.
  en: The same seed gives the same dice.

help.findings-format:
  es: Para una persona, para un programa o para las líneas de una pull request.
  en: For a person, a program, or a pull request's lines.

help.check:
  es: Comprueba archivos, precios y referencias, y que el libro se pueda imprimir.
  en: Check every file, price and reference, and that the book can be printed.
help.check.--fix:
  es: Antes corrige los precios equivocados, y pasa los campos y los valores a su forma estándar.
  en: Correct wrong prices and spellings in place first.

help.build:
  es: Comprueba el libro y genera su sitio, con los PDF, los EPUB y las ayudas de juego.
  en: Check the book, then build its site, with its PDFs, EPUBs and handouts.
help.build.--out: {es: La carpeta del sitio., en: The site's root.}
help.build.--site-only: {es: Genera solo el sitio., en: Make the site and nothing else.}
help.serve:
  es: Sirve el sitio y lo rehace cuando cambia un archivo.
  en: Serve the site, and rebuild it when a file changes.
help.serve.--dev-addr: {es: "Por defecto: 127.0.0.1:8000.", en: "Default: 127.0.0.1:8000."}

help.init:
  es: Crea un libro en CARPETA. No sobrescribe nada.
  en: Write a book into DIR. Nothing is overwritten.
help.init.--blank:
  es: Un libro pequeño para hacerlo tuyo, en vez de Rojo y Azul.
  en: A small book to make your own, not Rojo y Azul.
help.init.--languages:
  es: "Los del libro en blanco, separados por comas: es, o pt-BR,es. Por defecto: es,en."
  en: "The blank book's, with commas between them: en, or pt-BR,en. Default: es,en."

help.schemas:
  es: Escribe los esquemas JSON con los que VS Code completa los archivos de datos.
  en: Write the JSON Schemas with which VS Code completes data files.
help.schemas.--check:
  es: No escribe nada, y falla si no están al día.
  en: Write nothing, and fail if they are out of date.

help.translations:
  es: Enumera lo que falta o está desfasado en algún idioma.
  en: List what is missing or stale in any language.
help.translations.--record:
  es: Empieza a vigilar los textos nuevos y los reescritos.
  en: Start watching new and rewritten texts.
help.translations.--compact:
  es: Integra las actualizaciones del registro en su archivo principal.
  en: Fold the record's updates into its lock.
help.translations.--mark:
  es: Da por buena la traducción del texto de esa línea, o las de todo un archivo o una carpeta.
  en: Accept as in step the text at that line, or all those of a file or folder.

help.printed-game: {es: "Por defecto: todos los juegos.", en: "Default: every game."}
help.printed-out:
  es: "Por defecto: dist/, en la carpeta del libro."
  en: "Default: dist/ in the book's folder."
help.setting:
  es: Deja solo esta ambientación del Bazar. Repítelo, o separa los identificadores con comas.
  en: Keep only this Bazaar setting. Repeat it, or separate ids with commas.
help.supplement:
  es: Genera este suplemento en vez del libro de su juego. Repítelo, o separa los identificadores con comas.
  en: Make this supplement instead of its game's book. Repeat it, or separate ids with commas.
help.greyscale:
  es: Compone las páginas solo con tinta negra, o en color.
  en: Set the pages in black ink alone, or not.
help.pdf:
  es: "Genera el libro de cada juego en PDF. Las opciones mandan sobre `print:` de mkdocs.yml."
  en: "Make each game's book as a PDF. Flags override `print:` in mkdocs.yml."
help.pdf.--columns:
  es: Las columnas de texto, en A4 y en carta.
  en: Of text, on A4 and Letter.
help.pdf.--printer:
  es: Genera el interior y la cubierta para lulu, kdp, drivethru o tu propia imprenta.
  en: Make an interior and a cover for lulu, kdp, drivethru or a printer of your own.
help.pdf.--spine:
  es: El grosor del lomo según la imprenta, como 0.42in o 10.7mm.
  en: The printer's figure, such as 0.42in or 10.7mm.
help.epub: {es: Genera el libro de cada juego en EPUB., en: Make each game's book as an EPUB.}
help.handouts:
  es: "Genera en PDF tarjetas, fichas en blanco y resúmenes: todos, o los que nombres."
  en: "Make cards, blank sheets and quick references as PDFs: all, or those named."
help.handouts.--item:
  es: Genera solo las tarjetas de este objeto o entrada. Repítelo, o separa los identificadores con comas.
  en: Make cards of this item or entry only. Repeat it, or separate ids with commas.

help.new:
  es: |-
    Añade un archivo al libro, con preguntas o con opciones.

    `new TIPO` y `new --kind TIPO` añaden una entrada a un catálogo declarado.
  en: |-
    Add a file to the book, by answering questions or with flags.

    `new KIND` and `new --kind KIND` add an entry to a declared catalogue.

help.items-game:
  es: "De qué juego son los objetos. Por defecto: el primero que tenga."
  en: "Whose items. Default: the first game that has any."
help.items-kind:
  es: El catálogo, si el juego tiene varios.
  en: Which catalogue, if the game has several.
help.import:
  es: "Añade y cambia objetos desde un CSV, un .xlsx o un .ods: todas las filas, o ninguna."
  en: "Add and change items from a CSV, .xlsx or .ods file: every row, or none."
help.import.--setting:
  es: La ambientación, o carpeta, de los objetos nuevos cuya fila no la indique.
  en: The setting, or folder, of the new items whose row gives none.
help.import.--dry-run:
  es: Comprueba las filas sin escribir nada.
  en: Check the rows, and write nothing.
help.import.--encoding:
  es: La codificación de un archivo antiguo, como mac-roman o cp850.
  en: Of an old file, such as mac-roman or cp850.
help.import.--sheet:
  es: La hoja que se lee de un .xlsx o un .ods, si hay varias.
  en: The sheet to read, of an .xlsx or .ods file that has several.
help.export:
  es: Escribe el libro en JSON, o sus objetos en CSV.
  en: Write the book as JSON, or its items as CSV.
help.export.--format:
  es: El libro entero, el esquema JSON de ese documento o los objetos para una hoja de cálculo.
  en: The whole book, that document's JSON Schema, or the items for a spreadsheet.
help.export.--out: {es: "Por defecto: la salida estándar.", en: "Default: standard output."}
help.export.--delimiter:
  es: "El separador del CSV. Por defecto: punto y coma si los decimales llevan coma, como en español; si no, coma."
  en: "Of the CSV. Default: semicolon where decimals take a comma, as in Spanish; else comma."

help.diff:
  es: |-
    Dice, en términos del juego, qué ha cambiado desde REF, que puede ser main o una etiqueta.

    Si das NUEVO, compara con esa revisión; si no, con los archivos del disco.
  en: |-
    Say what has changed since REF, such as main or a tag, in the game's terms.

    It is compared with the revision NEW, or else with the files on disk.
help.diff.--format:
  es: Para quien revisa, o una página o un PDF para quien juega.
  en: For a reviewer, or a page or PDF for players.
help.diff.--force:
  es: Sustituye la página de cambios aunque se haya editado.
  en: Replace a page of changes that has been edited.

help.price:
  es: Calcula el precio de una entrada, línea a línea.
  en: Work out an entry's price, line by line.
help.price.--game: {es: "Por defecto: el juego que la tenga.", en: "Default: the game that has it."}
help.price.--kind:
  es: Su catálogo, si hay varios con ese identificador.
  en: Its catalogue, if several have that id.

help.roll:
  es: |-
    Tira unos dados cualesquiera, o los de un juego.

    `roll JUEGO TIRADA --set DATO=N` hace la tirada declarada en data/JUEGO/rolls/TIRADA.yml.
  en: |-
    Roll any dice, or a game's.

    `roll GAME ROLL --set INPUT=N` makes the roll declared in data/GAME/rolls/ROLL.yml.
help.roll.dice: {es: "Tira unos dados, como 2d6+1.", en: "Roll some dice, such as 2d6+1."}
help.declared-roll:
  es: Hace una tirada que el juego declara.
  en: Make a roll that the game declares.
help.odds:
  es: |-
    Da las probabilidades exactas de unos dados cualesquiera, o de los de un juego.

    `odds JUEGO TIRADA --set DATO=N` da las de la tirada declarada en data/JUEGO/rolls/TIRADA.yml.
  en: |-
    Give the exact odds of any dice, or of a game's.

    `odds GAME ROLL --set INPUT=N` gives those of the roll declared in data/GAME/rolls/ROLL.yml.
help.odds.dice:
  es: La probabilidad exacta de cada total de unos dados, como 4d6kh3.
  en: The exact chance of each total of some dice, such as 4d6kh3.
help.declared-odds:
  es: La probabilidad exacta de cada resultado de una tirada que el juego declara.
  en: The exact chance of each outcome of a roll that the game declares.
help.declared-set:
  es: El valor de un dato de la tirada. Repítelo para cada uno; los demás toman su valor por defecto.
  en: An input's value. Repeat it for each input; the rest have their defaults.

# Words that stand for a value.
help.value.options: {es: OPCIONES, en: OPTIONS}
help.value.command: {es: ORDEN, en: COMMAND}
help.value.args: {es: ARGUMENTOS, en: ARGS}
help.value.text: {es: TEXTO, en: TEXT}
help.value.integer: {es: ENTERO, en: INTEGER}
help.value.integer-range: {es: ENTERO, en: INTEGER RANGE}
help.value.float: {es: NÚMERO, en: FLOAT}
help.value.float-range: {es: NÚMERO, en: FLOAT RANGE}
help.value.file: {es: ARCHIVO, en: FILE}
help.value.dir: {es: CARPETA, en: DIR}
help.value.directory: {es: CARPETA, en: DIRECTORY}
help.value.path: {es: RUTA, en: PATH}
help.value.line: {es: LÍNEA, en: LINE}
help.value.lang: {es: IDIOMA, en: LANG}
help.value.codes: {es: CÓDIGOS, en: CODES}
help.value.name: {es: NOMBRE, en: NAME}
help.value.kind: {es: TIPO, en: KIND}
help.value.game: {es: JUEGO, en: GAME}
help.value.old: {es: ANTERIOR, en: OLD}
help.value.new: {es: NUEVO, en: NEW}
help.value.column: {es: COLUMNA, en: COLUMN}
help.value.value: {es: VALOR, en: VALUE}
help.value.port: {es: PUERTO, en: PORT}
help.value.width: {es: GROSOR, en: WIDTH}
help.value.notation: {es: NOTACIÓN, en: NOTATION}
help.value.roll: {es: TIRADA, en: ROLL}
help.value.input: {es: DATO, en: INPUT}
