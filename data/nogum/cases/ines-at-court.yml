name: {es: "Inés, en la corte", en: "Inés, at court"}
concept:
  es: "La misma Inés, para una campaña de intrigas entre vampiros."
  en: "The same Inés, for a campaign of intrigue among vampires."
order: 2
recipe: 13
card: realist
zoom: tactical
arcane_at_table: true
grid: {physical: 2}
skills:
  [dexterity, stealth, vigour, brawling, wits, alertness, influence, deception, seduction, gift,
   alteration, divination]
signatures:
  - {discipline: seduction, name: {es: Que la inviten a entrar, en: Being invited in}}
notes:
  - es: >-
      Inés está en medio del escalafón, y para tirar contra un nivel superior hace falta una Llave
      (§4.2). Ella la necesita frente al Príncipe, un personaje del DJ. Un cazador la necesita
      frente a ella, y se la tiene que conceder la mesa. Los demás mortales no tienen tirada física.
    en: >-
      Inés is halfway up the pecking order, and rolling against a higher level takes a Key (§4.2).
      She needs one against the Prince, a GM character. A hunter needs one against her, and it is
      for the table to grant it. Other mortals get no physical roll.
  - es: >-
      Esa ventaja viene de su Físico 2, que no mide fuerza. Con la [lectura
      narrativa](term:narrative-reading), indica que la historia ya no trata de los humanos.
    en: >-
      She owes that edge to her Physical 2, which is no measure of strength. Under the [narrative
      reading](term:narrative-reading), it shows that the story is no longer about humans.
  - es: >-
      Le cuesta el bote entero, así que los hechizos tendrán que salir de las Llaves que gane
      jugando. A cambio sube ocho Disciplinas, frente a las cinco de [las primeras
      noches](case:ines-first-nights). Los puntos son iguales en las dos fichas.
    en: >-
      It takes her whole pot, so spells will have to come from Keys earned in play. In return it
      raises eight Disciplines, against five in [the first nights](case:ines-first-nights). The
      points are the same on both sheets.
