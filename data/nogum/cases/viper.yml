name: {es: «Viper», en: “Viper”}
concept:
  es: Una hacker ciberpunk de aspecto corriente que esconde una forma de combate inhumana.
  en: An ordinary-looking cyberpunk hacker who hides an inhuman combat form.
order: 7
recipe: 8
card: black-comedy
zoom: lethal
modules: [transformation]
skills:
  [dexterity, acrobatics, wits, alertness, influence, deception, artifice, electronics, operations,
   systems, security]
signatures:
  - {discipline: systems, name: {es: Puerta trasera, en: Back door}}
keys:
  - {discipline: systems}
  - {discipline: security}
transformations:
  - name: {es: Cuerpo de combate, en: Combat body}
    sphere: physical
    adjustment: limited
    note: {es: Cada uso le cuesta Humanidad., en: Each use costs her Humanity.}
flaws:
  - name: {es: Inquietante, en: Unsettling}
    points: 1
    note: {es: −1 a Influencia al tratar con personas., en: −1 to Influence when dealing with people.}
notes:
  - es: >-
      Tiene 1 punto más porque ha comprado una [lacra](term:flaw), un −1 a Influencia con las
      personas (§5.8). Una lacra comprada declara en la ficha cuántos puntos aporta ([criterio
      nuestro](ruling:flaws)).
    en: >-
      She has 1 extra point for a bought [flaw](term:flaw), −1 to Influence with people (§5.8). A
      bought flaw states on the sheet how many points it brings ([our ruling](ruling:flaws)).
  - es: >-
      Su Humanidad es una barra Mental de campaña, de {=combat.zooms.war} puntos, que solo se
      recupera con terapia o quitándose implantes. Cada transformación le resta de 0 a 3, sin
      esquiva posible. La cifra sale de una regla de su mesa (§0.9): un d10 dividido entre 3,
      redondeando hacia abajo. El dado se lee según la tarjeta activa; en [](card:black-comedy), es
      el rojo.
    en: >-
      Her Humanity is a Mental campaign bar of {=combat.zooms.war} points, restored only by therapy
      or by having implants removed. Each transformation takes 0 to 3 from it, with no dodge. The
      figure comes from her table’s house rule (§0.9): a d10 divided by 3, rounded down. Read the
      die as the active card says, which on [](card:black-comedy) means the red one.
  - es: >-
      Por ese desgaste, la transformación es Limitada. La lleva a Físico 2 por 3 Llaves: la mitad de
      {=grid 1}, redondeada hacia arriba.
    en: >-
      That toll makes the transformation Limited. It takes her to Physical 2 for 3 Keys: half of
      {=grid 1}, rounded up.
