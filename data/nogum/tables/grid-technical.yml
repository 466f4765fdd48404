title:
  es: "Técnico: qué construyes o arreglas sin ayuda"
  en: "Technical: what you can make or mend unaided"
columns:
  - {es: Nivel, en: Level}
  - {es: Quién, en: Who}
  - {es: Por qué, en: Why}
rows:
  - cells:
      - "1"
      - {es: "Un manitas, una hacker", en: "A tinkerer, a hacker"}
      - {es: "Hacen prodigios, pero de taller.", en: "They work wonders, but workshop-sized ones."}
  - cells:
      - "2"
      - {es: Un inventor de armaduras imposibles, en: An inventor of impossible armour}
      - es: Rinde como un departamento de ingenieros y se adelanta a su época.
        en: He does the work of an engineering department, ahead of his time.
  - cells:
      - "3"
      - {es: Una ingeniera de un futuro remoto, en: An engineer from a remote future}
      - es: Para ella, la física es un material más.
        en: To her, physics is one more material.
  - cells:
      - "4"
      - {es: Una nanofactoría con voluntad propia, en: A nanofactory with a will of its own}
      - es: Fabrica en el acto lo que se le antoja, a partir de polvo.
        en: It makes whatever it fancies, at once, out of dust.
  - cells:
      - "5"
      - {es: Un científico que salta entre dimensiones, en: A dimension-hopping scientist}
      - es: Agotó las leyes naturales conocidas y ha encontrado otras.
        en: He has exhausted the known laws of nature and found more.
