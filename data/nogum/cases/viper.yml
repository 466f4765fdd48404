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
      Al transformarse pasa a Físico 2, lo que valdría {=grid 1} Llaves. Paga 3, la mitad redondeada
      hacia arriba, porque el poder es Limitado: cada uso le cuesta Humanidad.
    en: >-
      Transforming takes her to Physical 2, which would cost {=grid 1} Keys. She pays 3, half
      rounded up, because the power is Limited: every use costs her Humanity.
  - es: >-
      Para saber cuánta, tira un d10, divide entre 3 y redondea hacia abajo. Pierde de 0 a 3, sin
      esquiva posible. El dado se lee según la tarjeta activa; en [](card:black-comedy), es el rojo.
      Es una regla de su mesa (§0.9), no del juego.
    en: >-
      To see how much, roll a d10, divide by 3 and round down. She loses 0 to 3, with no dodge. Read
      the die as the active card says, which on [](card:black-comedy) means the red one. This is her
      table’s house rule (§0.9), not a general one.
  - es: >-
      El límite pesa de verdad, porque su Humanidad es una barra Mental de campaña, de
      {=combat.zooms.war} puntos. No se recupera al ponerse a salvo: solo con terapia o quitándose
      implantes.
    en: >-
      The limit has real weight, as her Humanity is a Mental campaign bar of {=combat.zooms.war}
      points. Reaching safety does not restore it. Only therapy or having implants removed will.
  - es: >-
      Tiene 1 punto más porque ha comprado una [lacra](term:flaw), un −1 a Influencia con las
      personas (§5.8). Una lacra comprada declara en la ficha cuántos puntos aporta
      ([criterio nuestro](ruling:flaws)).
    en: >-
      She has 1 extra point for a bought [flaw](term:flaw), −1 to Influence with people (§5.8). A
      bought flaw states on the sheet how many points it brings ([our ruling](ruling:flaws)).
