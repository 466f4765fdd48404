title:
  es: Cuántas tiradas salen adelante
  en: How often a roll works
columns:
  - {es: Bono, en: Bonus}
  - {es: Primera marcha, en: First Gear}
  - {es: Épica, en: Epic}
  - {es: Angustia, en: Anguish}
rows:
  - cells:
      - −2
      - "{=odds first-gear -2 works}"
      - "{=odds epic -2 works}"
      - "{=odds anguish -2 works}"
  - cells:
      - −1
      - "{=odds first-gear -1 works}"
      - "{=odds epic -1 works}"
      - "{=odds anguish -1 works}"
  - cells:
      - "+1"
      - "{=odds first-gear +1 works}"
      - "{=odds epic +1 works}"
      - "{=odds anguish +1 works}"
  - cells:
      - "+2"
      - "{=odds first-gear +2 works}"
      - "{=odds epic +2 works}"
      - "{=odds anguish +2 works}"
  - cells:
      - "+4"
      - "{=odds first-gear +4 works}"
      - "{=odds epic +4 works}"
      - "{=odds anguish +4 works}"
