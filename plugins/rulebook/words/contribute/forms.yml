# Writing in one language, with `new` or in a workshop.
new.help.all-languages:
  es: Pide cada texto en todos los idiomas del libro, no solo en el tuyo.
  en: Ask for each text in all the book's languages, and not only in yours.
new.awaits:
  es: "Queda pendiente la traducción al {languages}. Puedes proponerlo así: alguien puede añadirla más adelante."
  en: "It awaits translation into {languages}. You can propose it as it is, and someone can translate it later."

draft.translate: {es: Añadir una traducción (opcional), en: Add a translation (optional)}
draft.clear: {es: Borrar el texto antiguo, en: Clear the old text}
draft.keep: {es: Conservar los textos antiguos, en: Keep the old texts}
draft.awaits:
  es: Queda pendiente de traducir. No hace falta que lo traduzcas tú.
  en: It awaits translation. You need not translate it yourself.
draft.unrevised:
  es: Has cambiado un texto solo en un idioma. En los demás el archivo conserva el de antes; si ya no vale, corrígelo o bórralo.
  en: You have changed a text in one language only. In the others the file keeps the old one; if that no longer holds, mend it or clear it.
draft.untranslated:
  es: Este libro pide cada texto en todos sus idiomas. El archivo aparecerá aquí cuando no falte ninguno.
  en: This book needs each text in all its languages. The file appears here once none is missing.
finding.dropped-text:
  es: «{text}» es de la entrada que copiaste. Como has reescrito ese texto en otro idioma, no pasa al archivo.
  en: “{text}” is from the entry that you copied. You have rewritten that text in another language, so it is left out of the file.
finding.dropped-text.fix: {es: "Puedes dejarlo así, o traducirlo de nuevo.", en: "You can leave it so, or translate it again."}
finding.missing-name: {es: Aún no tiene nombre., en: It has no name yet.}
finding.missing-name.fix: {es: Escribe uno., en: Give it one.}
