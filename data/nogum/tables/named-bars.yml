title: {es: De qué barra depende cada nombre, en: The bar behind each name}
columns:
  - {es: Nombre, en: Name}
  - {es: Género, en: Genre}
  - {es: Barra, en: Bar}
  - {es: Qué mide, en: What it tracks}
rows:
  - cells:
      - {es: "Fatiga, Suministros", en: "Fatigue, Supplies"}
      - {es: "Supervivencia, viajes", en: "Survival, travel"}
      - {es: Física, en: Physical}
      - {es: El desgaste del cuerpo, en: Wear on the body}
  - cells:
      - {es: "Cordura, Estrés", en: "Sanity, Stress"}
      - {es: "Terror, guerra, cautiverio", en: "Horror, war, captivity"}
      - Mental
      - {es: Un daño solo psicológico, en: Purely psychological harm}
  - cells:
      - {es: "Honor, Reputación", en: "Honour, Reputation"}
      - {es: "Samuráis, cortes, superhéroes", en: "Samurai, courts, superheroes"}
      - Mental
      - {es: El daño psicológico de un revés social, en: The psychological harm of a social blow}
  - cells:
      - {es: Identidad, en: Identity}
      - {es: "Mentes digitales, cambios de cuerpo", en: "Digital minds, body swaps"}
      - Mental
      - {es: El olvido de uno mismo, en: Fading memory of yourself}
  - cells:
      - {es: "Empatía, Ciberpsicosis", en: "Empathy, Cyberpsychosis"}
      - {es: Ciberpunk, en: Cyberpunk}
      - Mental
      - es: "El desapego hacia los demás. No es una posesión"
        en: "Estrangement from other people. It is not possession"
  - cells:
      - {es: "Sed, Sangre", en: "Thirst, Blood"}
      - {es: Gótico, en: Gothic}
      - Mental
      - es: "La tensión de una adicción. No se gasta como un recurso, y va aparte de la Bestia"
        en: "The strain of an addiction. It is not spent like a resource, and is separate from the Beast"
  - cells:
      - {es: Sombra, en: Shadow}
      - {es: Fantasía de viaje melancólico, en: Melancholy journey fantasy}
      - {es: Espiritual, en: Spiritual}
      - es: Un mal que está en el ambiente y afecta sin contacto
        en: "An evil in the surroundings, which needs no contact"
  - cells:
      - {es: Corrupción, en: Corruption}
      - {es: "Fantasía oscura, magia con precio", en: "Dark fantasy, magic with a price"}
      - {es: Espiritual, en: Spiritual}
      - {es: Una intrusión sobrenatural duradera, en: A lasting supernatural intrusion}
  - cells:
      - {es: "Humanidad, la Bestia", en: "Humanity, the Beast"}
      - {es: "Gótico, licántropos", en: "Gothic, werewolves"}
      - {es: Espiritual, en: Spiritual}
      - es: El avance de un ser interior con voluntad propia
        en: The advance of an inner being with a will of its own
