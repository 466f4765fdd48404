title: {es: Tirar en un Ámbito vacío, en: Rolling in an empty Sphere}
columns:
  - {es: Tarjeta, en: Card}
  - {es: Sale adelante, en: Works}
  - {es: Riesgo, en: Risk}
rows:
  - cells:
      - "[](card:epic), [](card:unleashed-pulp)"
      - "{=odds epic -2 works}"
      - {es: Bajo, en: Low}
  - cells:
      - "[](card:realist)"
      - "{=odds realist -2 works}"
      - {es: Moderado, en: Moderate}
  - cells:
      - "[](card:first-gear), [](card:black-comedy)"
      - "{=odds first-gear -2 works}"
      - {es: "Alto: procura no tirar", en: "High: try not to roll"}
  - cells:
      - "[](card:anguish), [](card:nightmare)"
      - "{=odds anguish -2 works}"
      - {es: "Muy alto: casi nunca sale", en: "Very high: it hardly ever works"}
