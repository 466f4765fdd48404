diff.title: {es: "Cambios respecto a {ref} ({commit})", en: "Changes since {ref} ({commit})"}
diff.between:
  es: "Cambios de {ref} ({commit}) a {new} ({new_commit})"
  en: "Changes from {ref} ({commit}) to {new} ({new_commit})"
diff.nothing: {es: El libro no cambia en nada., en: Nothing in the book changes.}
diff.errors:
  es: "Los datos tienen {errors} {errors|error|errores}. `rulebook check` da los detalles."
  en: "The data has {errors} {errors|error|errors}. `rulebook check` gives the details."
diff.named: {es: "{name} ({id})", en: "{name} ({id})"}
diff.field: {es: "{field}: {before} → {after}", en: "{field}: {before} → {after}"}
diff.odds: {es: Probabilidades que cambian, en: Odds that move}
diff.odds.line: {es: "{situation}: {moves}", en: "{situation}: {moves}"}
diff.odds.move: {es: "{outcome} {before} → {after}", en: "{outcome} {before} → {after}"}
diff.cases-illegal: {es: Expedientes que dejan de ser legales, en: Case files made illegal}
diff.data: {es: Reglas y otros datos, en: Rules and other data}
diff.pages: {es: Páginas, en: Pages}
diff.unreadable:
  es: Archivos que no se han podido comparar por sus errores
  en: Files whose errors kept them from being compared
diff.file.added: {es: "{file} (nuevo)", en: "{file} (new)"}
diff.file.removed: {es: "{file} (eliminado)", en: "{file} (removed)"}
diff.file.changed: {es: "{file}", en: "{file}"}
diff.file.moved: {es: "{before} → {file} (trasladado)", en: "{before} → {file} (moved)"}

finding.no-git: {es: "Para comparar hace falta git, y no está instalado.", en: "Comparing needs git, which is not installed."}
finding.no-git.fix:
  es: Instálalo, o lee el resumen de la pull request en GitHub.
  en: Install it, or read the pull request's summary on GitHub.
finding.no-history: {es: Esta carpeta no es un repositorio que git pueda leer., en: This folder is not a repository that git can read.}
finding.no-history.fix:
  es: Clona el libro en lugar de descargarlo como ZIP.
  en: Clone the book instead of downloading it as a ZIP.
finding.unknown-ref: {es: "git no conoce `{ref}`.", en: "git does not know `{ref}`."}
finding.unknown-ref.fix:
  es: Indica una rama, una etiqueta o un commit, como `main` u `origin/main`.
  en: Name a branch, a tag or a commit, such as `main` or `origin/main`.
