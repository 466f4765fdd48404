title: {es: "Un Ámbito entero, en Llaves", en: "A whole Sphere, in Keys"}
columns:
  - {es: Niveles por encima, en: Levels above}
  - {es: Como Rejilla, en: As Grid}
  - {es: Disciplina a Disciplina, en: Discipline by Discipline}
  - {es: Desde el nivel anterior, en: From the level before}
rows:
  - cells:
      - "+1"
      - "{=grid 1}"
      - "{=piecemeal 1}"
      - "{=grid 1}"
  - cells:
      - "+2"
      - "{=grid 2}"
      - "{=piecemeal 2}"
      - "{=rise 2}"
  - cells:
      - "+3"
      - "{=grid 3}"
      - "{=piecemeal 3}"
      - "{=rise 3}"
  - cells:
      - "+4"
      - "{=grid 4}"
      - "{=piecemeal 4}"
      - "{=rise 4}"
