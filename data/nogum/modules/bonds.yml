name: {es: Vínculos, en: Bonds}
order: 16
summary:
  es: >-
    Tus seres queridos te sirven de Llave y de escudo.
  en: >-
    The people you care about serve as a Key and as a shield.
rules:
  - es: >-
      Un vínculo es un PNJ que le importa a tu personaje, nunca el personaje de otro jugador. Tienes
      {=chest.bonds.least} o {=chest.bonds.most}, apuntados en la ficha. Si los confundís con
      Vínculos, la Disciplina de Ritual, llamadlos «lazos».
    en: >-
      A bond is an NPC who matters to your character, never another player’s character. You have
      {=chest.bonds.least} or {=chest.bonds.most}, noted on your sheet. If you confuse them with
      Bonds, the Ritual Discipline, call them “ties”.
  - es: >-
      Cuando vayas a recibir Daño Mental, puedes hacer que lo pague un vínculo, que sufrirá en la
      historia. El módulo no fija cuánto daño te ahorras. Según el mundo, sirve para otras barras:
      en el horror gótico, también para la Espiritual (la Bestia).
    en: >-
      When you are about to take Mental Damage, you may let a bond pay for it by suffering in the
      story. The module does not say how much you are spared. The world may change which bars this
      covers: gothic horror adds the Spiritual (the Beast).
  - es: >-
      Ante una amenaza de nivel superior, mira si hay un vínculo tuyo en la escena. Lo que hagas por
      protegerlo o apoyarlo cuenta con una [Llave](term:key).
    en: >-
      Faced with a threat of a higher level, see whether one of your bonds is in the scene. Whatever
      you do to protect or support them has the benefit of a [Key](term:key).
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
