number: 7
name: {es: Magos espaciales y padres ausentes, en: Space Wizards and Absent Fathers}
genre: {es: Ópera de estrellas, en: Opera of stars}
world:
  es: >-
    Rebeldes en cargueros de tercera mano contra un imperio, con ayuda de una fe olvidada que mueve
    objetos.
  en: >-
    Rebels in third-hand freighters against an empire, helped by a forgotten faith that moves
    objects.
card: epic
other_cards:
  - card: unleashed-pulp
    when:
      es: para historias de tugurios, huidas y deudas
      en: for tales of dives, getaways and debts
settings: [star-opera]
items: [blaster-pistol, energy-sword, mind-trick]
ceiling: {physical: 3, mental: 2, social: 1, technical: 3, arcane: 4}
play:
  - es: >-
      El Arcano recibe el nombre de la Fuerza (en el Bazar, el Flujo), y lo que sale de nacimiento
      va por el Dominio de Don.
    en: >-
      Arcane goes by the name of the Force (in the Bazaar, the Flow), and whatever is inborn comes
      under the Gift Domain.
  - es: >-
      La tropa imperial tiene un nivel menos que los héroes. Son masillas: acertarles es automático
      y solo se tira el [Estilo](term:style) (§3.5).
    en: >-
      Imperial troops have one level less than the heroes. They are mooks: hitting them is
      automatic, and you roll only for [Style](term:style) (§3.5).
growth:
  - es: >-
      Un maestro alcanza Arcano 4; a un contrabandista su nave le da un 2. Doblegar una mente es un
      hechizo (§4.7), no un nivel de Social. La oratoria y la labia son Llaves de Persuasión, Engaño
      o Liderazgo (§4.8).
    en: >-
      A master attains Arcane 4; a smuggler gets to 2 by way of a ship. Bending a mind is a spell
      (§4.7), not a Social level. Oratory and fast talk are Keys in Persuasion, Deception or
      Leadership (§4.8).
example:
  es: >-
    La aprendiza cruza el hangar entre doce soldados sin una sola tirada de ataque. Para que el
    oficial olvide haberla visto necesita el hechizo, que compró con Llaves.
  en: >-
    The apprentice crosses the hangar through twelve troopers without a single attack roll. To make
    the officer forget that he saw her she needs the spell, which she bought with Keys.
