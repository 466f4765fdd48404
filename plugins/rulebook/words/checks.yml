checks.title: {es: Códigos de error, en: Error codes}
checks.summary:
  es: "Para quien edita el libro: qué significa cada mensaje de la comprobación, y cómo se arregla."
  en: "For those who edit the book: what each message from the checks means, and how to put it right."
checks.how:
  es: "`rulebook check` da el archivo, la línea, la columna y un código entre corchetes: búscalo aquí. Un error impide publicar; un aviso, solo con `--strict`. Lo que va ‹así› cambia en cada caso."
  en: "`rulebook check` gives the file, the line, the column and a code in square brackets: look that up here. An error stops the book from being published; a warning does so only with `--strict`. Whatever is ‹like this› changes from case to case."
checks.fix: {es: "Solución:", en: "Fix:"}

fixed.respelt: {es: "corregido: `{old}` → `{new}`", en: "fixed: `{old}` → `{new}`"}
fixed.repaired: {es: "corregido: `{field}` → {numbers}", en: "fixed: `{field}` → {numbers}"}

translations.written:
  es: "Se ha escrito {file}. Inclúyelo en tu commit."
  en: "Wrote {file}. Include it in your commit."
translations.current: {es: El registro ya estaba al día., en: The record was already up to date.}
translations.unwatched:
  es: "Hay {count} {count|texto nuevo o reescrito|textos nuevos o reescritos} sin vigilar. `rulebook translations --record` {count|lo|los} anota."
  en: "{count} new or rewritten {count|text is|texts are} not watched yet. `rulebook translations --record` notes {count|it|them}."
translations.nothing-at:
  es: "--mark: en `{spot}` no hay ningún texto traducido."
  en: "--mark: there is no translated text at `{spot}`."
finding.stale-translation:
  es: "Traducción desfasada: el texto en `{changed}` ha cambiado ({other}) y este, en `{language}`, no."
  en: "Stale translation: the text in `{changed}` has changed ({other}) and this one, in `{language}`, has not."
finding.stale-translation.fix:
  es: "Ponlo al día. Si sigue valiendo, ejecuta `rulebook translations --mark {spot}`."
  en: "Bring it up to date. If it still holds, run `rulebook translations --mark {spot}`."
finding.stale-translation.why:
  es: "El registro de traducciones guarda una huella de cada texto y de cada sección. Si cambian todos los idiomas, se dan por parejos. Un objeto o una página nuevos no necesitan ningún paso."
  en: "The record of translations keeps a fingerprint of each text and each section. When every language changes, they are taken to be in step. A new item or page needs no step at all."
finding.bad-record:
  es: Esta línea no es del registro de traducciones.
  en: This line does not belong in the record of translations.
finding.bad-record.fix:
  es: Bórrala. Tras un conflicto de git, quita las marcas y deja las líneas de ambos lados.
  en: Delete it. After a git conflict, remove the markers and keep the lines of both sides.
finding.newer-record:
  es: "Esta versión no conoce el formato del registro (`{text}`)."
  en: "This version does not know the record's format (`{text}`)."
finding.newer-record.fix: {es: Actualiza mkdocs-rulebook., en: Upgrade mkdocs-rulebook.}

schemas.written:
  es: "{count} {count|archivo actualizado|archivos actualizados} en {folder}/ y .vscode/."
  en: "Updated {count} {count|file|files} in {folder}/ and .vscode/."
schemas.current: {es: Los esquemas están al día., en: The schemas are up to date.}
finding.outdated-schema:
  es: Este archivo generado falta o ya no corresponde a los formatos del libro.
  en: This generated file is missing, or no longer matches the book's formats.
finding.outdated-schema.fix: {es: Ejecuta `rulebook schemas`., en: Run `rulebook schemas`.}
finding.bad-editor-settings:
  es: Estos ajustes no son JSON simple, y al reescribirlos se perdería algo.
  en: These settings are not plain JSON, so rewriting them would lose something.
finding.bad-editor-settings.fix:
  es: Quita los comentarios y las comas finales, y deja `yaml.schemas` como un objeto y `yaml.customTags` como una lista.
  en: Remove comments and trailing commas, and keep `yaml.schemas` an object and `yaml.customTags` a list.
