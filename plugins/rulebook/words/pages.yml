finding.bad-docs-dir:
  es: "`docs_dir` no nombra una carpeta que pueda contener los capítulos."
  en: "`docs_dir` does not name a folder that can hold the chapters."
finding.bad-docs-dir.fix:
  es: "Indica una carpeta que no contenga a `mkdocs.yml`, como en `docs_dir: docs`."
  en: "Give a folder that does not contain `mkdocs.yml`, as in `docs_dir: docs`."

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

diff.outside:
  es: "`{folder}` queda fuera del repositorio, así que sus páginas no se comparan."
  en: "`{folder}` is outside the repository, so its pages are not compared."
