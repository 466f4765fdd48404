# `rulebook rename`, and the advice for a file that was renamed by hand.
help.rename:
  es: Cambia el identificador de un archivo y actualiza sus referencias. TIPO es objeto, receta, expediente, rival, tabla, tirada o el de un catálogo, entre otros. El identificador anterior sigue funcionando.
  en: Give a file a new id, and update the references to it. KIND is item, recipe, case, foe, table, roll or a catalogue's, among others. The old id keeps working.
help.rename.--game: {es: "El juego, si varios tienen ese identificador.", en: "The game, if several have that id."}
help.rename.--dry-run: {es: Enumera los cambios sin hacerlos., en: "List the changes, and make none."}

rename.kind.item: {es: objeto, en: item}
spelling.rename.kind.item: {es: "objetos, bazar", en: items}
rename.kind.recipe: {es: receta, en: recipe}
spelling.rename.kind.recipe: {es: recetas, en: recipes}
rename.kind.case: {es: expediente, en: case}
spelling.rename.kind.case: {es: "expedientes, caso, casos, personaje, personajes", en: "case file, character, characters"}
rename.kind.foe: {es: rival, en: foe}
spelling.rename.kind.foe: {es: "rivales, enemigo, enemigos", en: "foes, enemy"}
rename.kind.table: {es: tabla, en: table}
spelling.rename.kind.table: {es: tablas, en: tables}
rename.kind.roll: {es: tirada, en: roll}
spelling.rename.kind.roll: {es: tiradas, en: rolls}
rename.kind.diagram: {es: diagrama, en: diagram}
spelling.rename.kind.diagram: {es: diagramas, en: diagrams}
rename.kind.fight: {es: combate, en: fight}
spelling.rename.kind.fight: {es: "combates, pelea", en: fights}
rename.kind.encounters: {es: encuentros, en: encounters}
spelling.rename.kind.encounters: {es: encuentro, en: encounter}

rename.kind.card: {es: tarjeta, en: card}
rename.kind.mode: {es: modo, en: mode}
rename.kind.module: {es: módulo, en: module}
rename.kind.setting: {es: ambientación, en: setting}
rename.kind.skill: {es: habilidad, en: skill}
spelling.rename.kind.skill: {es: ámbito, en: sphere}
rename.kind.page: {es: página, en: page}
spelling.rename.kind.page: {es: capítulo, en: chapter}
rename.kind.catalogue: {es: catálogo, en: catalogue}
rename.kind.rules: {es: reglas, en: rules}
rename.kind.supplement: {es: suplemento, en: supplement}
rename.kind.term: {es: término, en: term}
rename.kind.ruling: {es: errata, en: ruling}
rename.fixed.saved:
  es: Las fichas y campañas que guardan los lectores usan esos identificadores. Deja el archivo como está y cambia solo su `nombre`, que es lo que se lee.
  en: Readers' saved sheets and campaigns hold those ids. Leave the file where it is, and change only its `name`, which is what readers see.
rename.fixed.file:
  es: Puedes cambiarle el título sin mover nada. O renombra a mano el archivo (un capítulo, en todos los idiomas) y `rulebook check` te dirá qué referencias corregir; su dirección anterior dejará de funcionar.
  en: You can change its title without moving anything. Or rename the file by hand (a chapter, in every language), and `rulebook check` will list the references to mend; its old address will stop working.
rename.fixed.listed:
  es: No tiene un archivo propio. Cambia su `id` a mano y `rulebook check` te dirá qué referencias corregir.
  en: It has no file of its own. Change its `id` by hand, and `rulebook check` will list the references to mend.

rename.now: {es: "Ahora se llama `{id}`.", en: "It is now called `{id}`."}
rename.other-id: {es: Elige otro., en: Choose another.}
rename.record: {es: "{file}: registro de traducciones", en: "{file}: the record of translations"}
rename.references:
  es: "{count} {count|referencia|referencias} en {files} {files|archivo|archivos}."
  en: "{count} {count|reference|references} in {files} {files|file|files}."
rename.no-references: {es: No hay referencias que cambiar., en: There are no references to change.}
rename.dry-run: {es: "Es solo una prueba: no se ha cambiado nada.", en: "This was a dry run: nothing has changed."}
rename.done: {es: "Hecho: ahora se llama `{id}`.", en: "Done: it is now `{id}`."}

finding.cannot-rename:
  es: "`rulebook rename` no sirve para `{name}`, que no admite `former_ids`."
  en: "`rulebook rename` does not work for `{name}`, which cannot have `former_ids`."
finding.unknown-rename-kind:
  es: "No hay archivos del tipo `{name}` que renombrar."
  en: "There are no files of the kind `{name}` to rename."
finding.same-id: {es: "El identificador nuevo, `{id}`, es igual que el anterior.", en: "The new id, `{id}`, is the same as the old one."}
finding.same-id.fix: {es: Escribe primero el que tiene ahora y luego el que quieres darle., en: "Give the id that it has now, and then the one that you want."}
finding.ambiguous-rename: {es: "`{id}` existe en varios juegos.", en: "Several games have `{id}`."}
finding.ambiguous-rename.fix: {es: "Elige uno con `--game`: {options}.", en: "Choose one with `--game`: {options}."}
finding.former-id-taken:
  es: "`{id}` es un identificador anterior de {other}, y sus enlaces antiguos siguen llevando allí."
  en: "`{id}` is a former id of {other}, and old links to it still lead there."
finding.former-id-taken.fix:
  es: Elige otro, o quítalo antes del `former_ids` de ese archivo.
  en: Choose another, or first take it out of that file's `former_ids`.
finding.rename-breaks:
  es: No se ha renombrado nada, porque con el identificador nuevo el libro tendría los demás problemas de esta lista.
  en: Nothing was renamed, because with the new id the book would have the other findings in this list.
finding.rename-breaks.fix:
  es: Elige otro identificador, o renombra el archivo a mano y corrígelos.
  en: Choose another id, or rename the file by hand and mend them.

fix.renamed:
  es: "Si has renombrado su archivo y ahora es {file}, añádele `former_ids: [{old}]`, o ejecuta `rulebook rename {kind} {old} {new}`. Si no, quizá querías decir `{new}`."
  en: "If you renamed its file to {file}, add `former_ids: [{old}]` to it, or run `rulebook rename {kind} {old} {new}`. If not, you may have meant `{new}`."
fix.maybe-renamed:
  es: "Si has renombrado su archivo, añádele `former_ids: [{old}]`, o ejecuta `rulebook rename {kind} {old} NUEVO`. Si no, corrige o quita la referencia."
  en: "If you renamed its file, add `former_ids: [{old}]` to it, or run `rulebook rename {kind} {old} NEW`. If not, correct or remove the reference."
fix.both: {es: "{first} {second}", en: "{first} {second}"}
