# Texts and chapters that await translation.
field.require_translations: {es: Exigir traducciones, en: Require translations}
schema.book-settings.require_translations:
  es: Convierte en error que a un texto o a un capítulo le falte un idioma.
  en: Makes it an error for a text or a chapter to lack a language.
