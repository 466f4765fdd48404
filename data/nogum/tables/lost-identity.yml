title: {es: Identidad (mentes digitales), en: Identity (digital minds)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: Añoras un verano en un puerto donde nunca has estado.
        en: You pine for a summer in a port that you have never visited.
  - roll: 2
    cells:
      - es: Empiezas una frase con tu acento y la terminas con el de otra tierra.
        en: You start a sentence in your own accent and finish it in a foreign one.
  - roll: 3
    cells:
      - es: Encuentras la nota de un desconocido. Resulta que la escribiste tú ayer.
        en: You find a note in a stranger’s hand. It turns out that you wrote it yesterday.
  - roll: 4
    cells:
      - es: Llaman a otra persona en una sala de espera y te levantas tú.
        en: "Someone else is called in a waiting room, and you stand up."
  - roll: 5
    cells:
      - es: Te sientas ante un piano por primera vez y tocas una pieza entera.
        en: You sit down at a piano for the first time and play a whole piece.
  - roll: 6
    cells:
      - es: Te llegan cartas llenas de cariño. No tienes ni idea de qué hiciste para merecerlas.
        en: Loving letters keep arriving. You have no idea what you did to earn them.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
