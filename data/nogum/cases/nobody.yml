name: {es: «Nadie», en: “Nobody”}
concept:
  es: "Una desconocida en un mundo de superhéroes: cada cual ve en ella a quien esperaba ver."
  en: An unknown woman in a world of superheroes. People take her for whoever they were expecting.
order: 3
recipe: 16
card: epic
zoom: tactical
bars:
  - {name: {es: Reputación, en: Reputation}, bar: mental}
skills:
  [dexterity, acrobatics, stealth, wits, alertness, influence, deception, empathy, operations,
   security]
signatures:
  - {discipline: deception, name: {es: Ser quien esperan, en: Being who they expect}}
keys:
  - discipline: stealth
    adjustment: unleashed
    for: {es: Vale contra cualquier sentido y cualquier prueba., en: Works against any sense and any test.}
  - {discipline: deception}
  - {discipline: acrobatics}
notes:
  - es: >-
      Sus Llaves la ponen a nivel 2. Para colarse en un sitio con seguridad de Rejilla 3 le falta un
      nivel, y puede sacarlo de la persona a la que suplante, si es quien manda allí. Es una [Llave
      de un momento](term:borrowed-key): gratis, hasta que se presente la auténtica.
    en: >-
      Her Keys put her at level 2. To get into somewhere with Grid 3 security she needs one more,
      and can draw it from whoever she impersonates, if they are in charge there. That is a
      [momentary Key](term:borrowed-key): free, until the real one walks in.
  - es: >-
      Para desenmascararla, alguien de nivel 1 necesita dos cosas. Primero, una Llave que iguale la
      de Engaño, como saber que hay un impostor en la sala. Después, ganarle la tirada al
      {=+character.steps.signature} de su Firma.
    en: >-
      To unmask her, someone of level 1 needs two things. The first is a Key to match hers in
      Deception, such as knowing that an impostor is in the room. The second is to win the roll
      against her Signature’s {=+character.steps.signature}.
  - es: >-
      Su compra más cara, de {=levels 1 unleashed} Llaves, es un solo nivel de Sigilo, suficiente
      para actuar sobre los observadores de uno en uno. Lleva el [Ajuste](term:adjustment) Desatado
      porque no tiene condiciones ni hay prueba que lo descubra. Es un poder de nacimiento, sin
      Arcano, así que reparte {=character.points} puntos.
    en: >-
      Her dearest purchase, at {=levels 1 unleashed} Keys, is a single level of Stealth, enough to
      act on observers one at a time. Its [Adjustment](term:adjustment) is Unleashed, as it has no
      conditions and no test can expose it. The power is inborn and uses no Arcane, so she has
      {=character.points} points.
