title: {es: Cuánta ficha cubre el presupuesto, en: How much of the sheet the budget covers}
columns:
  - {es: Mesa, en: Table}
  - {es: Plazas, en: Slots}
  - {es: Puntos, en: Points}
  - {es: Cobertura, en: Coverage}
rows:
  - cells:
      - {es: Sin Arcano, en: Without Arcane}
      - "{=economy slots}"
      - "{=character.points}"
      - "{=economy coverage}"
  - cells:
      - {es: Con Arcano, en: With Arcane}
      - "{=economy arcane-slots}"
      - "{=character.arcane_points}"
      - "{=economy arcane-coverage}"
