name: {es: Vínculos, en: Bonds}
order: 16
summary:
  es: >-
    Tus seres queridos te sirven de Llave y de escudo.
  en: >-
    The people you care about serve as a Key and as a shield.
rules:
  - es: >-
      Anota en la ficha {=chest.bonds.least} o {=chest.bonds.most} vínculos: PNJ que le importan a
      tu personaje. No valen los personajes de otros jugadores.
    en: >-
      Write {=chest.bonds.least} or {=chest.bonds.most} bonds on your sheet: NPCs who matter to your
      character. Another player’s character cannot be one.
  - es: >-
      Un vínculo es una [Llave](term:key) cuando está en la escena y actúas para protegerlo o
      apoyarlo. Entonces puedes afectar a una amenaza de nivel superior.
    en: >-
      A bond is a [Key](term:key) when that person is in the scene and you act to protect or support
      them. You can then affect a threat of a higher level.
  - es: >-
      También sirve de escudo: desvías daño hacia esa persona, que lo sufre en la historia. El
      módulo no fija cuánto. La barra que protege depende del mundo. Por defecto es la Mental; en el
      horror gótico, también la Espiritual (la Bestia).
    en: >-
      A bond is also a shield: you divert damage to that person, who suffers for it in the story.
      The module sets no figure for this. The world decides which bar is shielded. By default it is
      the Mental bar; gothic horror adds the Spiritual (the Beast).
  - es: >-
      Nada de esto tiene que ver con Vínculos, la Disciplina de Ritual. Si os liáis, llamad «lazos»
      a los de este módulo.
    en: >-
      None of this concerns Bonds, the Ritual Discipline. If the name causes confusion, call these
      “ties”.
example:
  es: >-
    La cosa del pantano es de nivel 3 y Dani no puede ni rozarla, hasta que agarra a su abuelo:
    ahora sí tira. Más tarde desvía hacia él un golpe Mental; le grita algo imperdonable, y el
    abuelo deja de hablarle.
  en: >-
    The thing from the marsh is level 3 and Dani cannot so much as graze it, until it grabs his
    grandfather: now he gets to roll. Later he shifts a Mental blow on to the old man; he shouts
    something unforgivable, and his grandfather stops speaking to him.
attention: some
upkeep:
  es: >-
    El DJ tiene que dar escenas a {=chest.bonds.least} o {=chest.bonds.most} PNJ por jugador.
  en: >-
    The GM has to find scenes for {=chest.bonds.least} or {=chest.bonds.most} NPCs a player.
avoid:
  es: >-
    La aventura transcurre lejos de esos PNJ, que solo dan Llave si están presentes.
  en: >-
    The adventure takes you far from those NPCs, who give no Key unless they are present.
