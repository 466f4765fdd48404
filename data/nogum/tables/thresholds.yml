title: {es: Los umbrales, en: The thresholds}
columns:
  - {es: Bloques llenos, en: Blocks full}
  - {es: Umbral, en: Threshold}
  - {es: Efecto, en: Effect}
rows:
  - cells:
      - "1"
      - {es: Herida moderada, en: Moderate wound}
      - es: "{=+combat.wounds.first} cuando la herida estorbe"
        en: "{=+combat.wounds.first} wherever the wound gets in the way"
  - cells:
      - "2"
      - {es: Herida grave, en: Severe wound}
      - es: "{=+combat.wounds.second} en lugar de {=+combat.wounds.first}, y pierdes las capacidades complejas"
        en: "{=+combat.wounds.second} in place of {=+combat.wounds.first}, and you lose complex abilities"
  - cells:
      - "3"
      - {es: Incapacitación, en: Incapacitation}
      - es: Fuera de combate durante el resto de la escena
        en: Out of the fight for the rest of the scene
