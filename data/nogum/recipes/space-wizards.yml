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
      Los soldados enemigos caen con [Estilo](term:style) (§3.5): son masillas, un nivel de Rejilla
      por debajo de los héroes.
    en: >-
      Enemy troops fall to [Style](term:style) (§3.5): they are mooks, one Grid level below the
      heroes.
  - es: >-
      Si has nacido con poderes, compra el Dominio de Don y búscalos en el Bazar como poderes del
      Flujo. En este mundo, al Arcano lo llaman la Fuerza.
    en: >-
      If you were born with powers, buy the Gift Domain and look them up in the Bazaar, under the
      Flow. This world’s name for Arcane is the Force.
growth:
  - es: >-
      Cualquiera progresa con una nave, que puede darle nivel 2, o con Llaves de Engaño, Liderazgo y
      Persuasión (§4.8). Un místico puede llegar a maestro, con Arcano 4, e influir en las mentes
      mediante un hechizo (§4.7), sin usar Social.
    en: >-
      Anyone can get ahead through a ship, which may give level 2, or Keys in Deception, Leadership
      and Persuasion (§4.8). A mystic can become a master, at Arcane 4, and sway minds by a spell
      (§4.7), without using Social.
example:
  es: >-
    Un pelotón de nivel 1 espera en el hangar a Naia, de Físico 2. Tira Estilo y saca un crítico. Su
    jugadora lo cuenta: suelta el freno de una grúa, y el contenedor se lleva a media docena por
    delante.
  en: >-
    A level 1 platoon is waiting in the hangar for Naia, who has Physical 2. She rolls Style and
    gets a critical. Her player tells it: she knocks the brake off a crane, and its container sweeps
    away half a dozen.
