# What must not be published.
finding.outside-link:
  es: Este enlace simbólico lleva fuera del libro o a algo que el libro no publica, o da vueltas sin fin.
  en: This symbolic link leads out of the book, to something that the book does not publish, or round in circles.
finding.outside-link.fix:
  es: Sustitúyelo por una copia del archivo, o bórralo.
  en: Replace it with a copy of the file, or delete it.
finding.outside-link.why:
  es: Con un enlace así, una propuesta de cambio podría publicar cualquier archivo de la máquina que genera el sitio. Solo se siguen los que llevan a algo del propio libro que no esté oculto ni excluido, ni contenga al propio enlace.
  en: With such a link, a pull request could publish any file of the machine that builds the site. A link is followed only to something in the book that is not hidden or excluded, and does not hold the link itself.
finding.active-content:
  es: Este archivo puede ejecutar código en el navegador de quien lo abra, y con él leer sus fichas guardadas.
  en: This file can run code in the browser of whoever opens it, and so read their saved sheets.
finding.active-content.fix:
  es: Quítalo, o quita sus scripts. Si te fías de él, añádelo a `allow_scripts`, en las opciones de `rulebook` de mkdocs.yml.
  en: Remove it, or its scripts. If you trust it, add it to `allow_scripts`, among the options of `rulebook` in mkdocs.yml.
finding.active-content.why:
  es: Salta con toda página HTML, y con un SVG o un XML que lleve scripts. El EPUB recibe siempre la imagen sin ellos.
  en: It is raised for any HTML page, and for an SVG or XML file with scripts. The EPUB always gets the image without them.
finding.withheld-translation:
  es: "Esta página tampoco se publica, porque {other} está en `exclude_docs` o en `draft_docs`."
  en: "This page is not published either, because {other} is under `exclude_docs` or `draft_docs`."
finding.withheld-translation.fix:
  es: "Usa un patrón que valga para todos los idiomas, como `{example}`."
  en: "Use a pattern that holds for every language, such as `{example}`."
finding.withheld-language:
  es: "`exclude_docs` o `draft_docs` dejan fuera todas las páginas en `{language}`."
  en: "`exclude_docs` or `draft_docs` leave out every page in `{language}`."
finding.withheld-language.fix:
  es: "Quita `{language}` de `languages`, en data/book.yml, hasta que esté listo."
  en: "Take `{language}` out of `languages`, in data/book.yml, until it is ready."
finding.withheld-late:
  es: Un plugin o un hook excluye este archivo cuando el libro ya lo ha leído.
  en: A plugin or a hook excludes this file after the book has read it.
finding.withheld-late.fix: {es: Ponlo en `exclude_docs` de mkdocs.yml., en: List it under `exclude_docs` in mkdocs.yml.}
finding.bad-patterns: {es: "`{field}` no es una lista válida de patrones.", en: "`{field}` is not a valid list of patterns."}
finding.bad-patterns.fix:
  es: "Escribe `{field}: |` y debajo, con sangría, un patrón por línea, como en .gitignore."
  en: "Write `{field}: |` and below it, indented, one pattern to a line, as in .gitignore."
fix.withheld:
  es: Está en `exclude_docs` o en `draft_docs`. Quita esta referencia, o publícalo.
  en: It is under `exclude_docs` or `draft_docs`. Remove this reference, or publish it.
finding.bad-inherit:
  es: "`INHERIT` no lleva a un archivo de ajustes que se pueda heredar."
  en: "`INHERIT` does not lead to a settings file that can be inherited."
finding.bad-inherit.fix:
  es: Escribe la ruta, desde este archivo, de otro que exista y que no herede de él.
  en: Give the path, from this file, of another that exists and does not inherit from it.
