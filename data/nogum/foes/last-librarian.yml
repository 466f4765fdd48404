name: {es: La última bibliotecaria, en: The last librarian}
motive:
  es: Recuperar todos los préstamos que vencieron el día del fin del mundo.
  en: To get back every book that was on loan when the world ended.
sphere: physical
setting: post-apocalypse
weapon: nail-rifle
armour: road-sign-armour
notes:
  es: >-
    Acecha desde el techo del bibliobús y dispara sin hacer ruido. Nunca tira contra quien lleve un
    libro delante del pecho. Perdona cualquier multa a cambio de un título que le falte.
  en: >-
    Lies in wait on top of the mobile library, and shoots without a sound. She never fires at anyone
    holding up a book. Any fine is waived for a title that she lacks.
