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
      Su poder es de nacimiento y no usa Arcano, así que reparte {=character.points} puntos. Actúa
      sobre los observadores de uno en uno, y para eso basta un nivel de Sigilo. Lo que lo encarece
      es el [Ajuste](term:adjustment): como no tiene condiciones ni hay prueba que lo descubra, es
      Desatado y cuesta {=levels 1 unleashed} Llaves.
    en: >-
      Her power is inborn and uses no Arcane, so she has {=character.points} points. It acts on
      observers one at a time, for which one level of Stealth will do. The expense lies in the
      [Adjustment](term:adjustment). With no conditions, and no test that can expose it, the power
      is Unleashed and costs {=levels 1 unleashed} Keys.
  - es: >-
      Gracias a la Llave de Engaño, la gente de su nivel no tira para desenmascararla. Sí tira quien
      tenga su propia Llave, como saber que hay un impostor en la sala. Entonces se enfrenta al
      {=+character.steps.signature} de su Firma.
    en: >-
      Thanks to her Deception Key, people of her own level get no roll to unmask her. Someone with a
      Key of their own does, such as knowing that an impostor is in the room. They then face her
      Signature’s {=+character.steps.signature}.
  - es: >-
      Supón que quiere colarse en una torre con seguridad de Rejilla 3. Sus Llaves la dejan en 2. Si
      se hace pasar por quien dirige la empresa, el nivel que falta se lo da una
      [Llave de un momento](term:borrowed-key). No la paga, y la pierde si se presenta la persona
      suplantada.
    en: >-
      Suppose that she wants to get into a tower with Grid 3 security. Her Keys take her to 2.
      Posing as its chief executive supplies the other level, as a
      [momentary Key](term:borrowed-key). She pays nothing for it, and loses it if the real one
      walks in.
