title: {es: Penalizadores habituales, en: Common penalties}
columns:
  - {es: Motivo, en: Cause}
  - {es: Dados, en: Dice}
rows:
  - cells:
      - {es: Cada acción después de la primera (§6.1), en: Each action after the first (§6.1)}
      - "−{=dice.penalties.extra_action}d"
  - cells:
      - {es: La tarea pide una habilidad que no tienes, en: The task calls for a skill that you lack}
      - "−{=dice.penalties.unskilled}d"
  - cells:
      - {es: Tiro a larga distancia, en: A shot at long range}
      - "−{=dice.penalties.long_range}d"
