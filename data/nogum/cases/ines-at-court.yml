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
      Los puntos están repartidos igual que en [las primeras noches](case:ines-first-nights). Solo
      cambia el bote, que compra Físico 2 porque la receta lo permite: sube ocho Disciplinas en
      lugar de cinco. No sobra nada para hechizos, que tendrán que salir de las Llaves que gane
      jugando.
    en: >-
      Her points are spent exactly as in [the first nights](case:ines-first-nights). Only the pot
      differs. It buys Physical 2, which the recipe allows, and so raises eight Disciplines instead
      of five. Nothing is left for spells, which will have to come from Keys earned in play.
  - es: >-
      Un mortal corriente no tiene tirada física contra ella. Con la
      [lectura narrativa](term:narrative-reading), ese nivel indica que la historia ya no trata de
      los humanos, y no mide su fuerza.
    en: >-
      An ordinary mortal gets no physical roll against her. Under the
      [narrative reading](term:narrative-reading), her level shows that the story is no longer about
      humans, and is no measure of strength.
  - es: >-
      Para tirar contra un nivel superior hace falta una Llave (§4.2). Inés la necesita frente al
      Príncipe, un personaje del DJ que está por encima de ella. Un cazador la necesita frente a
      Inés, y se la tiene que conceder la mesa.
    en: >-
      Rolling against a higher level takes a Key (§4.2). Inés needs one to affect the Prince, a GM
      character who stands above her. A hunter needs one against Inés, and it is for the table to
      grant it.
