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
      La barra que debes cuidar es la Mental, llamada Identidad, que mide cuánto recuerdas de quién
      eres. Se resiente cada vez que estrenas cuerpo, o [funda](module:sleeves). La funda es solo
      equipo: si muere, queda tu copia de seguridad.
    en: >-
      The bar to look after is the Mental one, called Identity, which measures how much of yourself
      you remember. It suffers whenever you take a new body, or [sleeve](module:sleeves). The sleeve
      is only gear: if it dies, there is your backup.
  - es: >-
      Todo depende de máquinas poco fiables, y la tarjeta lo refleja con caos alto y optimismo
      neutro. No hay Arcano.
    en: >-
      Everything depends on unreliable machines, which the card reflects with high chaos and neutral
      optimism. There is no Arcane.
growth:
  - es: >-
      Por mucho que influyas en la gente, siempre puede tirar para resistirse (§4.8). Un gran
      público te da Llaves de Contactos o Persuasión. El dinero te da fundas mejores, con más Físico
      o con una Llave de Seducción.
    en: >-
      However great your influence, people may always roll to resist (§4.8). A mass following gives
      you Keys in Contacts or Persuasion. Money gives you better sleeves, with higher Physical or a
      Seduction Key.
example:
  es: >-
    Una compuerta destroza la funda de Amaia. Tiene copia y conexión, así que despierta en el cuerpo
    de un estibador, a dos lunas de allí. Conserva su Electrónica +2 y recibe {=chest.sleeve_damage}
    de daño en Identidad.
  en: >-
    A bulkhead door crushes Amaia’s sleeve. She has a backup and a link, so she wakes in a docker’s
    body two moons away. She keeps her Electronics +2 and takes {=chest.sleeve_damage} damage to
    Identity.
