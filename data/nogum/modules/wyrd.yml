name: {es: Destino (Wyrd), en: Destiny (Wyrd)}
order: 6
summary:
  es: >-
    Eliges cómo morirá tu personaje, y hasta entonces le resulta más fácil sobrevivir.
  en: >-
    You choose how your character will die, and until then survival comes more easily.
rules:
  - es: >-
      Al crear el personaje, escribe su Wyrd: la circunstancia en que morirá. Ha de ser algo que
      ocurra en la historia, sin fechas. El DJ lo aprueba si puede darse en esta campaña. Como lo
      has escrito tú, cuenta como muerte pactada (§0.7).
    en: >-
      When you create your character, write their Wyrd: the circumstance in which they will die. It
      must be something that happens in the story, with no dates. The GM approves it if it can come
      about in this campaign. Since you wrote it, it counts as an agreed death (§0.7).
  - es: >-
      Mientras no se cumpla, haces en [Épica](card:epic) las tiradas para sobrevivir, use la mesa la
      tarjeta que use. Es un caso de tono por personaje (§1.5).
    en: >-
      Until it is met, you make your rolls to survive on [Epic](card:epic), whichever card the table
      is using. This is one way of giving a character a tone of their own (§1.5).
  - es: >-
      El DJ puede hacer que se cumpla cuando la historia lo pida, aunque te pille a contrapié. Lo
      que quede de esa escena lo juegas en [Tragedia](card:tragedy). Una escena es lo que se
      aconseja para los tonos más oscuros, pero decide la mesa (§1.4).
    en: >-
      The GM may bring it about when the story calls for it, ready or not. You then move to
      [Tragedy](card:tragedy) for the rest of the scene. One scene is the limit advised for the
      darkest tones, but the table decides (§1.4).
  - es: >-
      El módulo incluye la magia rúnica. Quien usa una runa marca casillas de su barra Física:
      {=chest.runes.minor} si es menor y {=chest.runes.major} si es mayor.
    en: >-
      The module includes rune magic. The caster marks boxes on their Physical bar:
      {=chest.runes.minor} for a minor rune and {=chest.runes.major} for a major one.
example:
  es: >-
    Sigrun caerá «el día que luche junto a su hermano». Sobrevive en Épica a un naufragio y a dos
    inviernos. Entonces el DJ hace desembarcar al hermano en plena batalla, y ella termina la escena
    en Tragedia.
  en: >-
    Sigrun will fall “on the day she fights beside her brother”. She survives a shipwreck and two
    winters on Epic. Then the GM lands her brother in the thick of a battle, and she finishes the
    scene on Tragedy.
attention: some
upkeep:
  es: >-
    El DJ tiene presente la condición de cada personaje y le busca el momento.
  en: >-
    The GM bears each character’s condition in mind and judges its moment.
avoid:
  es: >-
    La campaña no da ocasión de que el Wyrd se cumpla.
  en: >-
    The campaign offers no chance of the Wyrd being met.
