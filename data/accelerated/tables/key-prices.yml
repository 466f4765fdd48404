title: {es: Precios en Llaves, en: Prices in Keys}
columns:
  - {es: Compra, en: Purchase}
  - {es: Llaves, en: Keys}
  - {es: Si es Limitada, en: If Limited}
rows:
  - cells:
      - {es: Un nivel en una habilidad concreta, en: One level in a specific skill}
      - "{=levels 1}"
      - "{=levels 1 limited}"
  - cells:
      - {es: Dos niveles, en: Two levels}
      - "{=levels 2}"
      - "{=levels 2 limited}"
  - cells:
      - {es: Tres niveles, en: Three levels}
      - "{=levels 3}"
      - "{=levels 3 limited}"
  - cells:
      - {es: "Un permiso o un hechizo, por lo general", en: "A permit or a spell, as a rule"}
      - "{=keys.permit}"
      - —
  - cells:
      - {es: Un nivel de Rejilla en un Ámbito, en: One Grid level in a Sphere}
      - "{=grid 1}"
      - —
