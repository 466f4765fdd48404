title: {es: Empatía (ciberpunk), en: Empathy (cyberpunk)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: "Distingues a tus conocidos por la ropa, porque sus caras no se te quedan."
        en: "You tell acquaintances apart by their clothes, as their faces will not stick."
  - roll: 2
    cells:
      - es: Sales a la nieve en camiseta y descubres los rasguños al ver la mancha.
        en: "You go out in the snow in a T-shirt, and only find a graze when you see the stain."
  - roll: 3
    cells:
      - es: "De un herido dices que «se ha averiado», y de un muerto, que «ya no sirve»."
        en: You call the injured “faulty” and the dead “beyond repair”.
  - roll: 4
    cells:
      - es: "Mandas a tu avatar a los cumpleaños, y así estás más a gusto."
        en: "You send your avatar to birthday parties, and like it better that way."
  - roll: 5
    cells:
      - es: Uno de tus implantes se pone en marcha cuando aún no has decidido usarlo.
        en: One of your implants gets going while you are still making up your mind.
  - roll: 6
    cells:
      - es: "Tu gente se ha cansado: un día llegas y han cambiado la cerradura."
        en: Your people have had enough. One day you find the locks changed.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
