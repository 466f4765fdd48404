title:
  es: "Social: hasta dónde llega tu influencia"
  en: "Social: how far your influence spreads"
columns:
  - es: Nivel
    en: Level
  - es: Quién
    en: Who
  - es: Por qué
    en: Why
rows:
  - cells:
      - "1"
      - es: Un charlatán de feria
        en: A fairground huckster
      - es: Tiene mucha labia, pero solo convence a aquel con quien habla.
        en: He has the patter, but sways only the person he is talking to.
  - cells:
      - "2"
      - es: Un sátiro
        en: A satyr
      - es: Con su flauta, una taberna entera baila, riñe o se confiesa.
        en: His pipes set a whole tavern dancing, brawling or confessing.
  - cells:
      - "3"
      - es: La dama blanca de un castillo
        en: A castle’s white lady
      - es: Impone miedo, amor o pena a cuantos viven allí, sin que puedan resistirse.
        en: She lays fear, love or grief on all who live there, and none can resist.
  - cells:
      - "4"
      - es: El espíritu del carnaval
        en: The spirit of carnival
      - es: Toda la ciudad ríe, llora o se enfurece a su antojo.
        en: The whole city laughs, weeps or rages at its whim.
  - cells:
      - "5"
      - es: La diosa tutelar de una nación
        en: A nation’s patron goddess
      - es: Decide qué ama, qué teme y qué perdona un pueblo entero.
        en: She decides what an entire people loves, fears and forgives.
