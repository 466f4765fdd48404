number: 9
name: {es: El backup de tu alma, en: Backing Up Your Soul}
genre:
  es: >-
    Ciencia ficción transhumanista
  en: >-
    Transhumanist science fiction
world:
  es: >-
    Las mentes se copian, los cuerpos se intercambian y ya nadie tiene una Tierra a la que volver.
  en: >-
    Minds are copied, bodies are swapped, and nobody has an Earth to go back to.
card: black-comedy
bars:
  - name: {es: Identidad, en: Identity}
    bar: mental
modules: [sleeves, custom-bars]
tables: [lost-identity]
settings: [neon-city, star-opera]
ceiling: {physical: 3, mental: 3, social: 1, technical: 4}
play:
  - es: >-
      Tu cuerpo es una pieza de equipo, una [funda](module:sleeves). Si muere, te restauran a partir
      de una copia de seguridad. Cada cambio de cuerpo daña la barra Mental, que se llama Identidad
      y mide cuánto recuerdas de quién eres.
    en: >-
      Your body is a piece of gear, a [sleeve](module:sleeves). If it dies, you are restored from a
      backup. Each change of body damages the Mental bar, which is called Identity and measures how
      much of yourself you remember.
  - es: >-
      No existe el Arcano, y de la tecnología no puede uno fiarse. De ahí la tarjeta, de optimismo
      neutro y caos alto.
    en: >-
      There is no Arcane, and the technology cannot be trusted. Hence the card, with its neutral
      optimism and high chaos.
growth:
  - es: >-
      Tu nivel de Físico depende de la funda que puedas pagar. Sus mejoras sociales dan una Llave de
      Seducción, y tener mucho público, Llaves de Contactos o Persuasión. Ninguna impide tirar para
      resistirse (§4.8).
    en: >-
      Your Physical level depends on the sleeve that you can afford. Its social enhancements give a
      Seduction Key, and a mass following gives Keys in Contacts or Persuasion. None of them denies
      a roll to resist (§4.8).
example:
  es: >-
    Una compuerta destroza la funda de Amaia. Tiene copia y conexión, así que despierta en el cuerpo
    de un estibador, a dos lunas de allí. Conserva su Electrónica +2 y recibe {=chest.sleeve_damage}
    de daño en Identidad.
  en: >-
    A bulkhead door crushes Amaia’s sleeve. She has a backup and a link, so she wakes in a docker’s
    body two moons away. She keeps her Electronics +2 and takes {=chest.sleeve_damage} damage to
    Identity.
