print.contents: {es: Índice, en: Contents}
print.credits: {es: Créditos y licencia, en: Credits and licence}
print.cover: {es: Cubierta, en: Cover}
print.page: {es: p., en: p.}
print.tools: {es: Herramientas de la web, en: Tools on the site}
print.tool: {es: Esta herramienta se usa en la web del libro, en: This tool runs on the book’s website}
print.tool.instead: {es: "Sin pantalla, te basta con esto:", en: "Away from a screen, this will serve:"}
print.site: {es: "Este libro también es una web, con buscador y herramientas:", en: "This book is also a website, with search and tools:"}
print.edition: {es: "Edición limitada a: {settings}.", en: "An edition limited to: {settings}."}
print.colophon: {es: Compuesto con mkdocs-rulebook y Typst., en: Set with mkdocs-rulebook and Typst.}
print.typefaces: {es: "Tipografías:", en: "Typefaces:"}
print.index.term: {es: Índice de términos, en: Index of terms}
print.index.item: {es: Índice de objetos, en: Index of items}
print.index-key:
  es: La página en negrita es la que lo explica; en las demás se menciona.
  en: The page in bold explains it; the others mention it.
print.cards-of: {es: "Tarjetas: {title}", en: "Cards: {title}"}
print.no-entries: {es: Este catálogo todavía está vacío., en: This catalogue is still empty.}
print.cut: {es: Imprime al 100 % y corta por las líneas., en: Print at 100 % and cut along the lines.}

lang.unknown:
  es: "--lang: el libro no está en `{lang}`. Sus idiomas son: {known}."
  en: "--lang: the book is not in `{lang}`. Its languages are: {known}."
lang.no-book:
  es: "--lang: aquí no hay ningún libro que esté en `{lang}`. Los mensajes están en: {known}."
  en: "--lang: there is no book in `{lang}` here. Messages come in: {known}."

press.progress: {es: "[{done}/{total}] {name}", en: "[{done}/{total}] {name}"}
press.start:
  es: "Componiendo {total} {total|archivo|archivos}…"
  en: "Setting {total} {total|file|files}…"
press.done:
  es: "{total} {total|archivo listo|archivos listos} en {path}"
  en: "{total} {total|file is|files are} ready in {path}"
press.own-pages:
  es: "Hay {count} {count|página que no es|páginas que no son} de ningún juego y no se {count|imprime:|imprimen, como} {file}. Para {count|imprimirla|imprimirlas}, usa `pdf --game {name}` o `epub --game {name}`."
  en: "{count} {count|page belongs|pages belong} to no game and {count|is|are} not printed{count|:|, such as} {file}. To print {count|it|them}, use `pdf --game {name}` or `epub --game {name}`."
press.ordinary-pages:
  es: "Hay {count} {count|página|páginas} fuera de las carpetas de los idiomas, que solo {count|sale|salen} en la web{count|:|, como} {file}. Para {count|imprimirla, muévela|imprimirlas, muévelas} a {folder}."
  en: "{count} {count|page is|pages are} outside the languages’ folders, and so only on the site{count|:|, such as} {file}. To print {count|it, move it|them, move them} into {folder}."
press.nothing: {es: No hay ningún juego que imprimir., en: There is no game to print.}
press.no-handouts: {es: No hay ayudas de juego que hacer., en: There are no handouts to make.}

finding.unwritable-folder: {es: "No se puede escribir en esta carpeta: {reason}.", en: "This folder cannot be written to: {reason}."}
finding.unwritable-folder.fix:
  es: Cierra el programa que tenga abiertos sus archivos, o elige otra con `--out`.
  en: Close any program that has its files open, or choose another with `--out`.
finding.unprinted-target:
  es: "`{target}` está en la web, pero no tiene sitio en el libro impreso."
  en: "`{target}` is on the site, but has no place in the printed book."
finding.unprinted-target.fix: {es: Enlaza con la página que lo contiene., en: Link to the page that holds it.}
finding.empty-heading: {es: Un título vacío no se puede imprimir., en: An empty heading cannot be printed.}
finding.empty-heading.fix: {es: Ponle texto o quítalo., en: Give it some words or remove it.}
finding.missing-alt:
  es: "La imagen {image} no tiene descripción, y un libro accesible la necesita."
  en: "The image {image} has no description, which an accessible book needs."
finding.missing-alt.fix:
  es: "Escríbela entre los corchetes: `![Mapa del puerto](mapa.png)`."
  en: "Write one between the brackets: `![A map of the harbour](map.png)`."
finding.unprintable-image:
  es: "La imagen {image} está dañada, o su formato no sirve para un libro."
  en: "The image {image} is damaged, or in a format that a book cannot hold."
finding.unprintable-image.fix:
  es: Guárdala como PNG, JPEG, GIF, WebP o SVG, con la extensión que le corresponda.
  en: Save it as PNG, JPEG, GIF, WebP or SVG, with the suffix to match.
finding.html-in-svg:
  es: "El dibujo {image} tiene en su HTML (`foreignObject`) algo que el PDF no reproduce: una imagen, una fórmula, un degradado o texto girado."
  en: "The drawing {image} has something in its HTML (`foreignObject`) that the PDF cannot reproduce: a picture, a formula, a gradient or turned text."
finding.html-in-svg.fix:
  es: Vuelve a exportarlo con los rótulos como texto SVG, o guárdalo como PNG.
  en: Export it again with its labels as SVG text, or save it as a PNG.
finding.unprintable: {es: "Un libro no puede mostrar un bloque `{kind}`.", en: "A book cannot show a `{kind}` block."}
finding.unprintable.fix:
  es: Sustitúyelo por texto, una lista o una tabla.
  en: Replace it with text, a list or a table.
finding.missing-glyph:
  es: "Ninguna tipografía del libro tiene `{text}` ({point})."
  en: "None of the book’s fonts has `{text}` ({point})."
finding.missing-glyph.fix:
  es: "Usa otro carácter, o pon en overrides/print/fonts/ una tipografía TTF u OTF que lo tenga. Si solo quieres la web, escribe `make: []` bajo `print:` en mkdocs.yml."
  en: "Use another character, or put a TTF or OTF font that has it in overrides/print/fonts/. If you want only the site, write `make: []` under `print:` in mkdocs.yml."
finding.unknown-font: {es: "El libro no tiene la tipografía `{name}`.", en: "The book has no font called `{name}`."}
finding.unknown-font.fix:
  es: "Pon sus archivos TTF u OTF en overrides/print/fonts/, o usa una de estas: {known}."
  en: "Put its TTF or OTF files in overrides/print/fonts/, or use one of these: {known}."
finding.bad-colour: {es: "`{text}` no es un color.", en: "`{text}` is not a colour."}
finding.bad-colour.fix:
  es: 'Escríbelo con seis cifras hexadecimales: `"#1f4fa3"`.'
  en: 'Write it with six hexadecimal digits: `"#1f4fa3"`.'
finding.overfull-card: {es: "El texto de «{name}» no cabe en una tarjeta.", en: "The text of “{name}” does not fit on a card."}
finding.overfull-card.fix:
  es: Acórtalo, o deja esa tarjeta fuera con `--item`.
  en: Shorten it, or leave that card out with `--item`.
finding.overwide-table:
  es: "En esta sección hay una tabla de {columns} columnas que no cabe en la página con una letra legible."
  en: "This section has a table of {columns} columns that does not fit the page in legible type."
finding.overwide-table.fix:
  es: Pártela en dos, o elige un papel más grande.
  en: Split it in two, or choose a larger paper.
finding.typesetting: {es: "Typst, al componer {name}: {detail}", en: "Typst, while setting {name}: {detail}"}
finding.typesetting.fix:
  es: Si has cambiado overrides/print/, revisa ese cambio. Si no, avisa del fallo a mkdocs-rulebook.
  en: If you have changed overrides/print/, go over that change. If not, report the fault to mkdocs-rulebook.
finding.press-stopped:
  es: "El proceso que componía {name} se ha detenido, quizá por falta de memoria."
  en: "The process that was setting {name} has stopped, perhaps for lack of memory."
finding.press-stopped.fix:
  es: Haz los libros de uno en uno, con `--game` y `--lang`.
  en: Make the books one at a time, with `--game` and `--lang`.
