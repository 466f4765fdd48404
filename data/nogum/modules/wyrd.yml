name: {es: Destino (Wyrd), en: Destiny (Wyrd)}
order: 6
summary:
  es: Eliges tu muerte, y hasta entonces la suerte te protege.
  en: You choose your death, and until then luck protects you.
rules:
  - es: >-
      Apunta en tu ficha nueva la circunstancia en que morirá el personaje: un suceso, nunca un día
      del calendario. Necesita el visto bueno del DJ, que solo debe darlo si cabe en la campaña, y
      que podrá hacerla llegar cuando convenga a la historia, te apetezca o no.
    en: >-
      On your new sheet, note the circumstance in which the character will die: an event, never a
      day on the calendar. It needs the GM’s consent, which is given only if it could happen in this
      campaign, and the GM may bring it about whenever it suits the story, ready or not.
  - es: >-
      Mientras no llegue, todo lo que tires para seguir con vida va en [Épica](card:epic), sea cual
      sea la tarjeta de los demás. Cuando llega, juegas el resto de esa escena en
      [Tragedia](card:tragedy). Es un caso de tono por personaje (§1.5).
    en: >-
      Until it comes, whatever you roll to stay alive is on [Epic](card:epic), regardless of
      everyone else’s card. When it comes, you play the rest of that scene on
      [Tragedy](card:tragedy). This is one use of tone per character (§1.5).
  - es: >-
      Como la firmaste tú, es una muerte pactada (§0.7). Limitar la Tragedia a una escena es lo
      aconsejable con un tono tan oscuro, pero la última palabra es de la mesa.
    en: >-
      Since you signed up to it, this is an agreed death (§0.7). Keeping Tragedy to one scene is
      advisable with so dark a tone, but the table has the last word.
  - es: >-
      El módulo incluye las runas, que se cobran en casillas de la barra Física de quien las traza:
      {=chest.runes.minor} las menores y {=chest.runes.major} las mayores.
    en: >-
      The module includes runes, which cost whoever carves them boxes of the Physical bar:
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
  es: El DJ lleva en la cabeza un destino por personaje y busca su momento.
  en: The GM carries one doom per character and watches for its moment.
avoid:
  es: >-
    El destino elegido nunca va a cumplirse: estarías regalando la Épica.
  en: >-
    The chosen doom will never arrive: you would be giving Epic away.
