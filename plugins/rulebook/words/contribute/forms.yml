# Writing in one language, with `new` or in a workshop.
new.help.all-languages:
  es: Pide cada texto en todos los idiomas del libro, no solo en el tuyo.
  en: Ask for each text in all the book's languages, and not only in yours.
new.awaits:
  es: "Queda pendiente la traducción ({languages}). Puedes proponerlo así: alguien la añadirá más adelante."
  en: "It awaits translation ({languages}). You can propose it as it is, and someone can translate it later."
