title: {es: Tirar en un Ámbito vacío, en: Rolling in an empty Sphere}
columns:
  - {es: Tarjeta, en: Card}
  - {es: Sale adelante, en: Works}
  - {es: En la práctica, en: In practice}
rows:
  - cells:
      - "[](card:epic), [](card:unleashed-pulp)"
      - "{=odds epic -2 works}"
      - {es: Inténtalo sin miedo., en: Have a go.}
  - cells:
      - "[](card:realist)"
      - "{=odds realist -2 works}"
      - {es: Una debilidad llevadera., en: A weakness that you can bear.}
  - cells:
      - "[](card:first-gear), [](card:black-comedy)"
      - "{=odds first-gear -2 works}"
      - {es: Déjaselo a un compañero., en: Leave it to a companion.}
  - cells:
      - "[](card:anguish), [](card:nightmare)"
      - "{=odds anguish -2 works}"
      - {es: Dalo por perdido., en: Give it up for lost.}
