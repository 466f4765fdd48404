title: {es: Los tres escalones, en: The three steps}
columns:
  - {es: Escalón, en: Step}
  - {es: Ejemplo, en: Example}
  - {es: Puntos, en: Points}
  - {es: En total, en: In all}
  - {es: Bono, en: Bonus}
rows:
  - cells:
      - {es: Amplia, en: Broad}
      - {es: Ingenio, en: Wits}
      - "{=character.costs.domain}"
      - "{=climb domain}"
      - "{=+character.steps.domain}"
  - cells:
      - {es: Concreta, en: Specific}
      - {es: Supervivencia, en: Survival}
      - "{=character.costs.discipline}"
      - "{=climb discipline}"
      - "{=+character.steps.discipline}"
  - cells:
      - {es: Firma, en: Signature}
      - {es: Rastreo, en: Tracking}
      - "{=character.costs.signature}"
      - "{=climb signature}"
      - "{=+character.steps.signature}"
