title: {es: Empatía (ciberpunk), en: Empathy (cyberpunk)}
die: 10
columns:
  - {es: Secuela, en: Mark}
rows:
  - roll: 1
    cells:
      - es: Ya no distingues un rostro de otro.
        en: You can no longer tell one face from another.
  - roll: 2
    cells:
      - es: El relente y los rasguños te pasan inadvertidos.
        en: You neither shiver nor notice scratches.
  - roll: 3
    cells:
      - es: Para ti las personas son existencias de almacén.
        en: To you, people are stock on a shelf.
  - roll: 4
    cells:
      - {es: Mejor conectarse que quedar con nadie., en: You would sooner log on than meet anyone.}
  - roll: 5
    cells:
      - {es: Tu cromo se adelanta a tus decisiones., en: Your chrome gets ahead of your decisions.}
  - roll: 6
    cells:
      - es: >-
          El teléfono ya no suena: los tuyos se han cansado.
        en: >-
          The phone has gone quiet: your friends have given up.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
