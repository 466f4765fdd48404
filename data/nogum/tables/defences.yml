title: {es: Con qué te defiendes, en: What you defend with}
columns:
  - {es: Ataque, en: Attack}
  - {es: Esquivar, en: Dodge}
  - {es: Absorber, en: Soak}
rows:
  - cells:
      - {es: Físico, en: Physical}
      - {es: Acrobacia, en: Acrobatics}
      - {es: Entereza, en: Fortitude}
  - cells:
      - Social
      - {es: Empatía, en: Empathy}
      - {es: Jerarquía, en: Hierarchy}
  - cells:
      - Mental
      - {es: Alerta, en: Alertness}
      - {es: Entereza, en: Fortitude}
  - cells:
      - {es: Espiritual, en: Spiritual}
      - {es: "Protección; sin Arcano, Entereza", en: "Protection; without Arcane, Fortitude"}
      - {es: "Protección; sin Arcano, Entereza", en: "Protection; without Arcane, Fortitude"}
