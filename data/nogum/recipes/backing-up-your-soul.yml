number: 9
name: {es: El backup de tu alma, en: Backing Up Your Soul}
genre: {es: Transhumanismo duro, en: Hard transhumanism}
world:
  es: >-
    Perdida la Tierra, las personas son archivos que se instalan en el cuerpo que haya disponible,
    humano o no.
  en: With Earth lost, people are files, installed in whatever body is available, human or not.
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
      Tu cuerpo figura en la lista de equipo, y si lo destruyen te restauran desde una copia. Cada
      traslado te araña la Identidad, que es la barra Mental: lo que pierdes son recuerdos, y en
      este mundo no hay Arcano.
    en: >-
      Your body is on your gear list, and if it is destroyed you are restored from a copy. Each
      transfer chips at your Identity, which is the Mental bar: what you lose is memories, and this
      world has no Arcane.
  - es: >-
      La tarjeta refleja una tecnología poco de fiar: el universo no te quiere mal, pero todo se
      avería.
    en: >-
      The card reflects technology that cannot be trusted: the universe wishes you no harm, but
      everything breaks down.
growth:
  - es: >-
      Tu Físico depende de la funda que te puedas permitir. El encanto de diseño es equipo con una
      Llave de Seducción, y una audiencia enorme son Llaves de Contactos y Persuasión; ni uno ni
      otra quitan la tirada de resistencia (§4.8).
    en: >-
      Your Physical depends on what sleeve you can pay for. Designer charm is gear with a Seduction
      Key, and a vast following is Keys in Contacts and Persuasion; neither takes away the
      resistance roll (§4.8).
example:
  es: >-
    La esclusa revienta contigo dentro. Despiertas en un dron de carga, con tus habilidades
    intactas, 1 de daño en Identidad y ninguna idea de cómo se llamaba tu gato.
  en: >-
    The airlock blows with you inside. You wake in a cargo drone with your skills intact, 1 damage
    to Identity and no idea what your cat was called.
