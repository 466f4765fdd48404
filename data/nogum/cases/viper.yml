name: {es: «Viper», en: “Viper”}
concept:
  es: Una pirata informática que esconde un cuerpo de combate bajo la piel.
  en: A hacker with a combat body folded away under her skin.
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
      Transformada es Físico 2, y eso vale {=grid 1} Llaves. Paga la mitad, redondeando hacia
      arriba, porque hacerlo la daña: tira un d10, divide entre 3 y redondea hacia abajo. Pierde esa
      Humanidad, de 0 a 3, sin esquiva posible. El dado se lee como diga la tarjeta; en
      [](card:black-comedy), el rojo. Es una regla de su mesa (§0.9), no del juego.
    en: >-
      Transformed, she is Physical 2, which is worth {=grid 1} Keys. She pays half, rounded up,
      because changing harms her: roll a d10, divide by 3 and round down. She loses that much
      Humanity, from 0 to 3, with no dodge. Read the die as the card says; on
      [](card:black-comedy), take the red. This is her table's own rule (§0.9), not the game's.
  - es: >-
      La traba es real porque su Humanidad es una barra de campaña. No se recupera al ponerse a
      salvo, solo con terapia o quitándose implantes.
    en: >-
      The catch is a real one because her Humanity is a campaign-long bar. Reaching safety does not
      clear it; only therapy does, or having implants removed.
  - es: >-
      Su [lacra](term:flaw) es comprada, y por eso tiene un punto más que el resto de la mesa (§5.8).
    en: >-
      Her [flaw](term:flaw) is a bought one, which is why she has a point more than the rest of the
      table (§5.8).
