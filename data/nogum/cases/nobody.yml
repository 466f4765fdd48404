name: {es: «Nadie», en: “Nobody”}
concept:
  es: Cada cual ve en ella a la persona que esperaba encontrar.
  en: Everyone who looks at her sees the person they were expecting.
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
    for: {es: Ningún sentido ni aparato la delata., en: No sense or device gives her away.}
  - {discipline: deception}
  - {discipline: acrobatics}
notes:
  - es: >-
      Un poder enorme no siempre pide muchos niveles. El suyo engaña a los observadores de uno en
      uno, así que basta con un nivel de Sigilo. Lo caro es que no tiene condiciones ni prueba que
      lo descubra, y eso lo cobra el [Ajuste](term:adjustment): Desatado, {=levels 1 unleashed}
      Llaves. Nació con él y no es magia, de modo que reparte {=character.points} puntos.
    en: >-
      A huge power does not always need many levels. Hers fools observers one by one, so a single
      level of Stealth covers it. What costs is that it has no conditions and no test can expose it,
      and the [Adjustment](term:adjustment) charges for that: Unleashed, {=levels 1 unleashed} Keys.
      She was born with it and it is not magic, so she has {=character.points} points.
  - es: >-
      Con su Llave de Engaño, la gente de su nivel no tira para calarla. Quien traiga su propia
      Llave, como saber que hay una impostora en la sala, sí tira, pero contra su Firma.
    en: >-
      Her Deception Key leaves people of her own level no roll to see through her. Someone who
      brings a Key too, such as knowing that there is an impostor in the room, does roll, but
      against her Signature.
  - es: >-
      Una torre con seguridad de Rejilla 3 le queda grande, porque sus Llaves llegan a 2. Si entra
      haciéndose pasar por quien dirige la empresa, la escena le presta el nivel que falta. Es una
      [Llave de un momento](term:borrowed-key): no cuesta nada y se esfuma en cuanto aparezca la
      persona suplantada.
    en: >-
      A tower with Grid 3 security is beyond her, as her Keys reach only 2. If she walks in as the
      chief executive, the scene lends her the missing level. That is a
      [momentary Key](term:borrowed-key): it costs nothing, and vanishes when the real one turns up.
