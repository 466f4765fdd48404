# The page of changes.
changes.title: {es: Qué ha cambiado, en: What changed}
changes.lead:
  es: "Estos son los cambios entre {old} y {new}."
  en: "These are the changes between {old} and {new}."
changes.lead.since: {es: "Estos son los cambios desde {old}.", en: "These are the changes since {old}."}
changes.edition.named: {es: "«{name}»", en: "“{name}”"}
changes.edition.tagged: {es: "la versión {name}", en: "version {name}"}
changes.edition.dated: {es: "la versión del {day}", en: "the version of {day}"}
changes.edition.this: {es: esta versión, en: this version}
changes.none: {es: En este idioma no cambia nada., en: Nothing changes in this language.}
changes.none.here: {es: Sin cambios en este idioma., en: No changes in this language.}
changes.unshared:
  es: Una de las dos versiones no se publicó en este idioma.
  en: One of the two was not published in this language.
changes.partial:
  es: "La lista puede estar incompleta: algunas tablas, cifras o entradas no se han podido comparar."
  en: "The list may be incomplete: some tables, figures or entries could not be compared."
changes.key: {es: "Los retoques se marcan así:", en: "Small changes are marked like this:"}
changes.key.struck: {es: lo que se quita, en: words taken out}
changes.key.inserted: {es: lo que se añade, en: words put in}
changes.rules: {es: Reglas y cifras, en: Rules and figures}
changes.rule: {es: Regla, en: Rule}
changes.before: {es: Antes, en: Was}
changes.after: {es: Ahora, en: Now}
changes.true: {es: Sí, en: "Yes"}
changes.false: {es: "No", en: "No"}
changes.prices: {es: "Con las reglas nuevas cambian estos precios:", en: "The new rules move these prices:"}
changes.prices.method:
  es: "Estos precios se calculan ahora de otra manera:"
  en: "These prices are now worked out differently:"
changes.price-of: {es: Precio de, en: Price of}
changes.price: {es: Precio, en: Price}
changes.odds: {es: "Cambian estas probabilidades:", en: "These odds move:"}
changes.odds.move: {es: "{outcome}: {before} → {after}", en: "{outcome}: {before} → {after}"}
changes.entries: {es: Catálogo, en: Catalogue}
changes.entries.added: {es: Novedades, en: New}
changes.entries.removed: {es: Desaparecen, en: Removed}
changes.entries.renamed: {es: Cambian de nombre, en: Renamed}
changes.entries.changed: {es: Con cambios, en: Changed}
changes.entries.rewritten: {es: Con el texto reescrito, en: Rewritten}
changes.field-rewritten: {es: "{name}: texto reescrito.", en: "{name}: rewritten."}
changes.text-rewritten: {es: Se ha reescrito parte del texto., en: Some of its text is rewritten.}
changes.chapters: {es: Capítulos, en: Chapters}
changes.chapter.added: {es: Este capítulo es nuevo., en: This chapter is new.}
changes.chapter.removed: {es: Este capítulo desaparece., en: This chapter has been removed.}
changes.chapter.renamed: {es: "Antes era «{name}».", en: "It used to be “{name}”."}
changes.opening: {es: Comienzo, en: Opening}
changes.section.added: {es: "{count|sección nueva|secciones nuevas}", en: new}
changes.section.removed: {es: "{count|desaparece|desaparecen}", en: removed}
changes.section.rewritten: {es: texto reescrito, en: rewritten}
changes.section.moved: {es: "antes en «{chapter}»", en: "moved from “{chapter}”"}
changes.section.renamed: {es: "antes «{name}»", en: "was “{name}”"}
changes.section.renumbered: {es: "antes {number}", en: "was {number}"}
changes.section.numbered: {es: antes sin número, en: had no number}

# What the command says.
changes.saved: {es: "Guardado: {file}", en: "Saved {file}"}
changes.wrong-format:
  es: "`{flag}` solo vale con `--format {formats}`."
  en: "`{flag}` works only with `--format {formats}`."
changes.game.same:
  es: "{game} ({language}): para quien juega no cambia nada, así que no se escribe ningún archivo."
  en: "{game} ({language}): nothing changes for a player, so no file is written."
changes.game.unknown:
  es: "{game} ({language}): no cambia nada de lo que se ha podido comparar, así que no se escribe ningún archivo."
  en: "{game} ({language}): nothing changes in what could be compared, so no file is written."
changes.game.no-language:
  es: "{game} ({language}): una de las versiones no tiene este idioma, así que no hay nada que comparar."
  en: "{game} ({language}): one of the versions lacks this language, so there is nothing to compare."
changes.game.unshared:
  es: "{game}: falta en una de las versiones, o no comparten ningún idioma, así que no se escribe ningún archivo."
  en: "{game}: one of the versions lacks it, or they share no language, so no file is written."
changes.errors:
  es: "Aviso: hoy `check` encuentra {count} {count|error|errores} en `{ref}`. Lo que no se puede leer queda sin comparar. Por ejemplo:{listed:lines}"
  en: "Warning: today `check` finds {count} {count|error|errors} in `{ref}`. Whatever cannot be read is not compared. For example:{listed:lines}"
changes.error: {es: "{file}: {reason}", en: "{file}: {reason}"}

finding.shallow-history:
  es: "git no conoce `{ref}`, y este clon solo tiene una parte del historial."
  en: "git does not know `{ref}`, and this clone has only part of the history."
finding.shallow-history.fix:
  es: "Trae el resto con `git fetch --unshallow --tags`. En GitHub Actions, usa `fetch-depth: 0`."
  en: "Fetch the rest with `git fetch --unshallow --tags`. In GitHub Actions, use `fetch-depth: 0`."
finding.no-book-then:
  es: "En `{ref}`, esta carpeta no tenía `data/book.yml`."
  en: "At `{ref}`, this folder had no `data/book.yml`."
finding.no-book-then.fix:
  es: Indica una revisión en la que el libro ya estuviera en esta carpeta.
  en: Name a revision at which the book was already in this folder.
finding.unreadable-revision:
  es: "No se puede abrir el libro tal como estaba en `{ref}`. {file}: {reason}"
  en: "The book cannot be opened as it was at `{ref}`. {file}: {reason}"
finding.unreadable-revision.fix:
  es: Crea una rama a partir de esa revisión, corrige en ella el archivo e indica la rama.
  en: Start a branch from that revision, mend the file there, and name the branch.
finding.chapters-outside:
  es: "`{folder}` queda fuera del repositorio, así que git no guarda sus capítulos."
  en: "`{folder}` is outside the repository, so git does not keep its chapters."
finding.chapters-outside.fix:
  es: Guarda los capítulos y `data/` en el mismo repositorio.
  en: Keep the chapters and `data/` in one repository.
finding.edited-changes:
  es: Alguien ha escrito o retocado esta página de cambios, y su trabajo se perdería.
  en: Someone has written or edited this page of changes, and their work would be lost.
finding.edited-changes.fix:
  es: Cámbiale el nombre en todos los idiomas para conservarla, o añade `--force` para reemplazarla.
  en: Rename it in every language to keep it, or add `--force` to replace it.
