title: {es: Enfermedad y agotamiento, en: Disease and exhaustion}
die: 10
columns:
  - {es: Dolencia, en: Ailment}
  - {es: Remedio, en: Remedy}
rows:
  - roll: 1
    cells:
      - es: Ardes de fiebre, y tus tiradas Mentales van con −2.
        en: You run a fever, and your Mental rolls are at −2.
      - {es: Dormir bien dos noches., en: Sleeping properly for two nights.}
  - roll: 2
    cells:
      - es: Con disentería, el reposo deja de curarte.
        en: With dysentery, resting no longer mends you.
      - {es: Tres días bebiendo agua potable., en: Three days of safe drinking water.}
  - roll: 3
    cells:
      - es: Llevas los pies en carne viva, y todos marchan a medio paso.
        en: Your feet are raw, and everyone travels at half pace.
      - es: Una cura, o que te lleven a cuestas.
        en: Treatment, or being carried.
  - roll: 4
    cells:
      - es: >-
          Estás famélico: no puedes sanar tu primer bloque Físico.
        en: >-
          You are starving: you cannot mend your first Physical block.
      - {es: Comer como es debido., en: Eating properly.}
  - roll: 5
    cells:
      - es: Aterido o abrasado por el sol, estás irritable y tus tiradas Físicas van con −2.
        en: Frozen or sunstruck, you are irritable and your Physical rolls are at −2.
      - es: Ponerte a cubierto, junto a la lumbre o a la sombra.
        en: Getting under cover, by a fire or out of the sun.
  - roll: 6
    cells:
      - es: Lo tuyo se pega, y lo coge tu vecino de manta.
        en: What you have is catching, and the nearest sleeper gets it.
      - es: Apartaros, o sanar ambos.
        en: Keeping apart, or both getting well.
  - roll: 7-10
    cells:
      - {es: Tira de nuevo, en: Roll again}
      - —
