title: {es: Precio frente a alcance, en: Price against reach}
columns:
  - {es: Niveles, en: Levels}
  - {es: Llaves, en: Keys}
  - {es: Alcance, en: Reach}
rows:
  - cells: ["+1", "{=levels 1}", "×{=reach 2}"]
  - cells: ["+2", "{=levels 2}", "×{=reach 3}"]
  - cells: ["+3", "{=levels 3}", "×{=reach 4}"]
  - cells: ["+4", "{=levels 4}", "×{=reach 5}"]
  - cells: ["+5", "{=levels 5}", "×{=reach 6}"]
