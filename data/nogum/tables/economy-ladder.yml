title: {es: Precio frente a alcance, en: Price against reach}
columns:
  - {es: Niveles, en: Levels}
  - {es: Llaves, en: Keys}
  - {es: Alcance, en: Reach}
rows:
  - cells: ["+1", "{=levels 1}", "×100"]
  - cells: ["+2", "{=levels 2}", "×10⁴"]
  - cells: ["+3", "{=levels 3}", "×10⁶"]
  - cells: ["+4", "{=levels 4}", "×10⁸"]
  - cells: ["+5", "{=levels 5}", "×10¹⁰"]
