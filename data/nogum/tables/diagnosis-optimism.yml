title: {es: Diagnóstico del optimismo, en: Diagnosing optimism}
columns:
  - {es: Favorece a, en: It favours}
  - {es: Se nota en que, en: You can tell because}
  - {es: Optimismo y lectura, en: Optimism and reading}
rows:
  - cells:
      - {es: Los protagonistas, en: The protagonists}
      - {es: La cuerda aguanta justo hasta que cruza el último., en: The rope holds just until the last one is across.}
      - {es: "Alto: el dado mayor", en: "High: the higher die"}
  - cells:
      - {es: Nadie, en: Nobody}
      - {es: La cuerda aguanta si estaba bien atada., en: The rope holds if it was properly tied.}
      - {es: "Neutro: el dado rojo, o la suma si el caos es bajo", en: "Neutral: the red die, or the sum if chaos is low"}
  - cells:
      - {es: Sus enemigos, en: Their enemies}
      - {es: La cuerda lleva años podrida., en: The rope has been rotten for years.}
      - {es: "Bajo: el dado menor", en: "Low: the lower die"}
