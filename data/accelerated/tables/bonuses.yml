title: {es: Lo que da tu ficha, en: What your sheet gives}
columns:
  - {es: Bono, en: Bonus}
  - {es: Eres, en: You are}
  - {es: Cuándo, en: When}
rows:
  - cells:
      - "{=+character.steps.empty}"
      - {es: Nulidad, en: "Null"}
      - {es: No has comprado nada en el Ámbito., en: You have bought nothing in the Sphere.}
  - cells:
      - "{=+character.steps.clumsy}"
      - {es: Torpe, en: Clumsy}
      - {es: Solo tienes la otra columna del Ámbito., en: You have only the Sphere's other column.}
  - cells:
      - "{=+character.steps.domain}"
      - {es: Apañado, en: Capable}
      - {es: Te sirve una de tus habilidades amplias., en: One of your broad skills applies.}
  - cells:
      - "{=+character.steps.discipline}"
      - {es: Profesional, en: Professional}
      - {es: Te sirve una de tus habilidades concretas., en: One of your specific skills applies.}
  - cells:
      - "{=+character.steps.signature}"
      - {es: Gran Maestro, en: Grand Master}
      - {es: Te sirve una de tus Firmas., en: One of your Signatures applies.}
