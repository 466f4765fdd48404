init.done:
  es: 'El libro está en {folder}. Para verlo: rulebook -C "{folder}" serve'
  en: 'The book is in {folder}. To see it: rulebook -C "{folder}" serve'
init.languages-need-blank:
  es: Solo un libro en blanco puede elegir sus idiomas. Añade `--blank`.
  en: Only a blank book can choose its languages. Add `--blank`.
finding.book-exists: {es: "Ya existe, y `init` no sobrescribe nada.", en: "This exists already, and `init` overwrites nothing."}
finding.book-exists.fix: {es: Elige otra carpeta., en: Choose another folder.}
finding.init-failed: {es: "No se ha podido escribir el libro: {reason}", en: "The book could not be written: {reason}"}
finding.init-failed.fix:
  es: Corrige la causa y repite. No ha quedado nada a medias.
  en: Mend the cause, and try again. Nothing was left half made.
