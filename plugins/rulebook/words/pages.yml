finding.bad-docs-dir:
  es: "`docs_dir` no nombra una carpeta que pueda contener los capítulos."
  en: "`docs_dir` does not name a folder that can hold the chapters."
finding.bad-docs-dir.fix:
  es: "Indica una carpeta que no contenga a `mkdocs.yml`, como en `docs_dir: docs`."
  en: "Give a folder that does not contain `mkdocs.yml`, as in `docs_dir: docs`."

finding.deep-folder:
  es: Esta página está a más de {limit} carpetas de profundidad.
  en: This page is more than {limit} folders deep.
finding.deep-folder.fix: {es: Súbela a una carpeta superior., en: Move it to a folder higher up.}

finding.bad-front-matter:
  es: La cabecera de la página, entre las dos líneas `---`, no es YAML válido.
  en: The page's front matter, between the two `---` lines, is not valid YAML.
finding.bad-front-matter.fix:
  es: "Escribe un `campo: valor` en cada línea, y pon entre comillas el valor que lleve dos puntos."
  en: "Write one `field: value` on each line, and put quotes round a value that has a colon."
finding.open-front-matter:
  es: La cabecera de la página no se cierra.
  en: The page's front matter is never closed.
finding.open-front-matter.fix:
  es: Añade una línea `---` tras su último campo.
  en: Add a `---` line after its last field.
finding.front-matter-field:
  es: En la cabecera, `{field}` tiene que ser un solo valor.
  en: In the front matter, `{field}` must be a single value.
finding.front-matter-field.fix:
  es: Escríbelo en la misma línea, entre comillas si empieza por un signo.
  en: Write it on the same line, in quotes if it starts with a sign.

finding.dead-link:
  es: El enlace `{target}` no lleva a ninguna página ni archivo del libro, y queda como texto.
  en: The link `{target}` leads to no page or file of the book, and is left as text.
finding.dead-link.fix:
  es: Da la ruta desde esta página hasta algo que esté en la carpeta de los capítulos (`docs_dir`).
  en: Give the path from this page to something in the chapters' folder (`docs_dir`).
finding.dead-anchor:
  es: La página «{page}» no tiene el ancla `#{target}`, así que el enlace lleva a su principio.
  en: The page “{page}” has no anchor `#{target}`, so the link leads to its top.
finding.dead-anchor.fix:
  es: Usa el ancla de uno de sus encabezados.
  en: Use the anchor of one of its headings.
finding.ambiguous-section:
  es: "`{target}` puede ser más de una sección. Lleva a {spot}, y no a {other}."
  en: "`{target}` could be more than one section. It leads to {spot}, and not to {other}."
finding.ambiguous-section.fix:
  es: Cambia el número de una de ellas, o enlaza con el encabezado, como en `reglas.md#la-tirada`.
  en: Renumber one of them, or link to the heading, as in `rules.md#the-roll`.
finding.remote-image:
  es: La imagen {image} está en otro sitio web, así que el libro solo enlaza con ella.
  en: The image {image} is on another site, so the book only links to it.
finding.remote-image.why:
  es: Ninguna página pide nada a otro servidor, y el PDF y el EPUB se hacen sin conexión.
  en: No page asks another host for anything, and the PDF and the EPUB are made offline.
finding.remote-image.fix:
  es: Guarda una copia junto a la página y da su ruta, o escríbela como un enlace, sin el `!`.
  en: Save a copy beside the page and give its path, or write it as a link, without the `!`.
finding.embedded-image:
  es: Esta imagen va escrita dentro de la página, con `data:`, y solo se muestra su descripción.
  en: This image is written into the page, with `data:`, and only its description is shown.
finding.embedded-image.fix:
  es: Guárdala como archivo junto a la página y da su ruta.
  en: Save it as a file beside the page, and give its path.
slot.page: {es: título, en: title}

diff.outside:
  es: "`{folder}` queda fuera del repositorio, así que sus páginas no se comparan."
  en: "`{folder}` is outside the repository, so its pages are not compared."
