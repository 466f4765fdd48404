number: 7
name: {es: Magos espaciales y padres ausentes, en: Space Wizards and Absent Fathers}
genre: {es: Ópera de estrellas, en: Opera of stars}
world:
  es: >-
    Una ópera espacial en la que una orden de místicos planta cara al tirano de la galaxia.
  en: >-
    A space opera in which an order of mystics stands up to the galaxy’s tyrant.
card: epic
other_cards:
  - card: unleashed-pulp
    when:
      es: >-
        para historias de los bajos fondos, llenas de complicaciones
      en: >-
        for tales of the underworld, full of complications
settings: [star-opera]
items: [blaster-pistol, energy-sword, mind-trick]
ceiling: {physical: 3, mental: 2, social: 1, technical: 3, arcane: 4}
play:
  - es: >-
      Aquí el Arcano se llama la Fuerza; en el Bazar lo encontrarás como el Flujo. Sus usos innatos
      corresponden al Dominio de Don.
    en: >-
      Arcane is called the Force here; in the Bazaar you will find it as the Flow. Its inborn uses
      fall under the Gift Domain.
  - es: >-
      Los soldados enemigos son masillas, un nivel de Rejilla por debajo de los héroes. Contra ellos
      tiras [Estilo](term:style) en lugar de atacar (§3.5).
    en: >-
      Enemy troops are mooks, one Grid level below the heroes. Against them you roll
      [Style](term:style) instead of an attack (§3.5).
growth:
  - es: >-
      Los maestros llegan a Arcano 4, y una nave puede llevar a su piloto al nivel 2. Influir en una
      mente con la Fuerza es un hechizo (§4.7), ajeno al Ámbito Social. Para convencer hablando
      están las Llaves de Engaño, Liderazgo y Persuasión (§4.8).
    en: >-
      Masters reach Arcane 4, and a ship can take its pilot to level 2. Swaying a mind with the
      Force is a spell (§4.7), outside the Social Sphere. For eloquence there are Keys in Deception,
      Leadership and Persuasion (§4.8).
example:
  es: >-
    Un pelotón de nivel 1 espera en el hangar a Naia, de Físico 2. Tira Estilo y saca un crítico. Su
    jugadora lo cuenta: suelta el freno de una grúa, y el contenedor se lleva a media docena por
    delante.
  en: >-
    A level 1 platoon is waiting in the hangar for Naia, who has Physical 2. She rolls Style and
    gets a critical. Her player tells it: she knocks the brake off a crane, and its container sweeps
    away half a dozen.
