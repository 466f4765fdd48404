name: {es: "Inés, las primeras noches", en: "Inés, the first nights"}
concept:
  es: Una vampira recién hecha, que aún no sabe disimular el hambre.
  en: A newly made vampire who cannot yet hide her hunger.
order: 1
recipe: 13
card: anguish
zoom: tactical
arcane_at_table: true
skills:
  [dexterity, stealth, vigour, brawling, wits, alertness, influence, deception, seduction, gift,
   alteration, divination]
signatures:
  - {discipline: seduction, name: {es: Que la inviten a entrar, en: Being invited in}}
keys:
  - {discipline: fortitude}
  - {discipline: might}
  - {discipline: athletics}
  - {discipline: brawling}
  - {discipline: stealth}
notes:
  - es: >-
      Esta campaña usa la [lectura tangible](term:tangible-reading) y necesita que un mortal pueda
      plantarle cara. Por eso Inés se queda en Rejilla 1 y reparte el bote en Llaves: es
      sobrehumana en cinco Disciplinas y una persona corriente en las demás.
    en: >-
      This campaign takes the [tangible reading](term:tangible-reading), and needs mortals to be
      able to face her. So Inés stays at Grid 1 and spreads the pot over Keys: she is superhuman in
      five Disciplines and an ordinary person in the rest.
  - es: >-
      Una Llave da nivel, no bono. No ha comprado Potencia, así que contra otro vampiro tira con el
      {=+character.steps.domain} de Vigor; contra un humano ni siquiera tira. Ninguna es Limitada,
      porque con un solo nivel costaría lo mismo (§4.3).
    en: >-
      A Key gives level, not bonus. She has not bought Might, so against another vampire she rolls
      her Vigour at {=+character.steps.domain}; against a human she does not roll at all. None is
      Limited, since at one level that would cost the same (§4.3).
  - es: >-
      Tener Don sube a {=character.arcane_points} los puntos de toda la mesa y le permitirá aprender
      hechizos, pero todavía no ha pagado ninguno. En §7.2 se construye esta ficha paso a paso.
    en: >-
      Having Gift raises the whole table to {=character.arcane_points} points and will let her learn
      spells, but she has paid for none yet. §7.2 builds this sheet step by step.
