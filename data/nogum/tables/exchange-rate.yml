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
      - "8 × {=levels 1}"
      - "{=grid 1}"
  - cells:
      - "+2"
      - "{=grid 2}"
      - "8 × {=levels 2}"
      - "{=grid 2} − {=grid 1}"
  - cells:
      - "+3"
      - "{=grid 3}"
      - "8 × {=levels 3}"
      - "{=grid 3} − {=grid 2}"
  - cells:
      - "+4"
      - "{=grid 4}"
      - "8 × {=levels 4}"
      - "{=grid 4} − {=grid 3}"
