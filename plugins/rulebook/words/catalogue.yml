finding.wrong-price:
  es: "El precio no cuadra. El archivo dice: {declared}. Las reglas dan: {derived}.{working:lines}"
  en: "The price is wrong. The file says: {declared}. The rules give: {derived}.{working:lines}"
finding.wrong-price.fix:
  es: "Escribe `precio: {yaml}`, o corrige las etiquetas y los efectos."
  en: "Write `price: {yaml}`, or correct the tags and effects."
finding.wrong-price.why:
  es: Todo precio se recalcula a partir de los demás campos. `rulebook check --fix` escribe el correcto. Para conservar un precio impreso que las reglas no dan, añade una `exception` con su motivo.
  en: Every price is worked out again from the other fields. `rulebook check --fix` writes the right one. To keep a printed price that the rules do not yield, add an `exception` with its reason.
finding.missing-price: {es: "Falta el precio.{working:lines}", en: "The price is missing.{working:lines}"}
finding.missing-price.fix: {es: "Añade `precio: {yaml}`.", en: "Add `price: {yaml}`."}
finding.needless-exception:
  es: "La excepción sobra: las reglas ya dan ese precio ({derived})."
  en: "The exception is not needed: the rules already give that price ({derived})."
finding.needless-exception.fix: {es: Quita `excepción`., en: Remove `exception`.}
finding.stale-exception:
  es: "La excepción está desfasada. Recoge: {declared}. Las reglas dan ahora: {derived}.{working:lines}"
  en: "The exception is out of date. It records: {declared}. The rules now give: {derived}.{working:lines}"
finding.stale-exception.fix:
  es: "Escribe `calculado: {yaml}` y revisa el motivo."
  en: "Write `derived: {yaml}`, and review the reason."
finding.stale-exception.why:
  es: Una excepción anota el precio que daban las reglas cuando se escribió. Si han cambiado el objeto o las tarifas, puede que su motivo ya no valga.
  en: An exception notes the price that the rules gave when it was written. If the item or the rates have changed since, its reason may no longer hold.
finding.likely-duplicate:
  es: "«{text}» parece el mismo objeto que «{name}», en {other}."
  en: "“{text}” looks like the same item as “{name}”, at {other}."
finding.likely-duplicate.fix:
  es: "Quita uno o cámbiale el nombre. Si de verdad son dos, añade `distinct_from: [{id}]`."
  en: "Remove or rename one. If they really are two, add `distinct_from: [{id}]`."
finding.likely-duplicate.why:
  es: Salta cuando dos nombres coinciden en algún idioma, sin contar tildes, artículos, plurales ni el orden de las palabras. También cuando solo los separa una letra y las reglas de ambos objetos son iguales.
  en: It is raised when two names match in any language, leaving aside accents, articles, plurals and word order. It is also raised when one letter tells them apart and both items have the same rules.

# Only a workshop raises these.
finding.copied-text:
  es: Has cambiado este texto en otro idioma, pero en este sigue siendo el de la entrada que copiaste.
  en: You have changed this text in another language, but in this one it is still that of the entry you copied.
finding.copied-text.fix: {es: Tradúcelo de nuevo., en: Translate it again.}
finding.copied-source:
  es: "La fuente «{text}» es la del objeto que copiaste, así que no pasa al archivo."
  en: "The source “{text}” is that of the item you copied, so it is left out of the file."
finding.copied-source.fix: {es: "Bórrala, o escribe la tuya.", en: "Clear it, or write your own."}
finding.mark-as-text:
  es: "«{text}» saldrá en el libro tal cual, y no como referencia, cifra o tirada."
  en: "“{text}” will appear in the book as typed, and not as a reference, a figure or a roll."
finding.mark-as-text.fix:
  es: Si querías una de ellas, escríbela en el archivo y pasa `rulebook check`.
  en: If you meant one of those, write it in the file and run `rulebook check`.
finding.unchecked-markup:
  es: "El taller no puede comprobar «{text}», porque no tiene el resto del libro."
  en: "The workshop cannot check “{text}”, because it lacks the rest of the book."
finding.unchecked-markup.fix:
  es: Pasa `rulebook check` cuando el archivo esté en el libro.
  en: Run `rulebook check` once the file is in the book.
