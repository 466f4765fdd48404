# Texts and chapters that await translation.
field.require_translations: {es: Exigir traducciones, en: Require translations}
schema.book-settings.require_translations:
  es: Convierte en error que a un texto o a un capítulo le falte un idioma.
  en: Makes it an error for a text or a chapter to lack a language.

awaiting.label: {es: Pendiente de traducción, en: Awaiting translation}
awaiting.page: {es: "De momento, esta página está en {language}.", en: "For now, this page is in {language}."}
awaiting.part: {es: "Hay texto en {language}.", en: "Some of the text is in {language}."}
awaiting.translate: {es: Tradúcelo, en: Translate it}
awaiting.original: {es: Texto original, en: Original text}

finding.missing-language.why:
  es: Mientras tanto se muestra el idioma que hay, con un aviso. Solo es un error con `--strict`, con `require_translations` o si el texto no está en ningún idioma del libro. `rulebook translations` dice en qué archivo y línea está cada texto pendiente.
  en: Meanwhile the language that exists is shown, with a notice. It is an error only with `--strict` or `require_translations`, or if the text has none of the book's languages. `rulebook translations` gives the file and line of each text that awaits.
finding.missing-translation.why:
  es: Mientras tanto se muestra la página en el idioma que hay, con un aviso. Para traducirla, copia su archivo a la carpeta del otro idioma y conserva sus títulos y directivas en el mismo orden.
  en: Meanwhile the page is shown in the language that exists, with a notice. To translate it, copy its file to the other language's folder, and keep its headings and directives in the same order.

translations.awaiting:
  es: "Pendientes de traducir al {language}: {texts} {texts|texto|textos} y {pages} {pages|página|páginas}."
  en: "Awaiting translation into {language}: {texts} {texts|text|texts} and {pages} {pages|page|pages}."
