title:
  es: Lo que cuesta subir
  en: The price of climbing
columns:
  - {es: Niveles, en: Levels}
  - {es: Llaves, en: Keys}
  - {es: Si es Limitada, en: If Limited}
  - {es: Alcance tangible, en: Tangible reach}
rows:
  - cells:
      - "+1"
      - "{=levels 1}"
      - "{=levels 1 limited}"
      - ×{=reach 2}
  - cells:
      - "+2"
      - "{=levels 2}"
      - "{=levels 2 limited}"
      - ×{=reach 3}
  - cells:
      - "+3"
      - "{=levels 3}"
      - "{=levels 3 limited}"
      - ×{=reach 4}
  - cells:
      - "+4"
      - "{=levels 4}"
      - "{=levels 4 limited}"
      - ×{=reach 5}
  - cells:
      - "+5"
      - "{=levels 5}"
      - "{=levels 5 limited}"
      - ×{=reach 6}
