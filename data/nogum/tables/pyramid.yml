title:
  es: La pirámide
  en: The pyramid
columns:
  - {es: Escalón, en: Step}
  - {es: Bono, en: Bonus}
  - {es: Puntos, en: Points}
  - {es: Puntos desde cero, en: Points from scratch}
rows:
  - cells:
      - {es: Ámbito vacío (Nulidad), en: Empty Sphere (Null)}
      - "{=+character.steps.empty}"
      - "—"
      - "—"
  - cells:
      - {es: El Dominio que te falta (Torpe), en: The Domain you lack (Clumsy)}
      - "{=+character.steps.clumsy}"
      - "—"
      - "—"
  - cells:
      - {es: Dominio, en: Domain}
      - "{=+character.steps.domain}"
      - "{=character.costs.domain}"
      - "{=branch domain}"
  - cells:
      - {es: Disciplina, en: Discipline}
      - "{=+character.steps.discipline}"
      - "{=character.costs.discipline}"
      - "{=branch discipline}"
  - cells:
      - {es: Firma, en: Signature}
      - "{=+character.steps.signature}"
      - "{=character.costs.signature}"
      - "{=branch signature}"
