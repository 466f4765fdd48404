title:
  es: Los perfiles del Ancla
  en: The Anchor’s profiles
columns:
  - {es: Bono, en: Bonus}
  - {es: Perfil, en: Profile}
  - {es: De dónde sale, en: Where it comes from}
rows:
  - cells:
      - "{=+character.steps.empty}"
      - {es: Nulidad, en: Null}
      - {es: No has comprado nada en ese Ámbito., en: You have bought nothing in that Sphere.}
  - cells:
      - "{=+character.steps.clumsy}"
      - {es: Torpe, en: Clumsy}
      - {es: Solo tienes el otro Dominio del Ámbito., en: You own only the Sphere’s other Domain.}
  - cells:
      - "+0"
      - {es: Moneda al aire, en: Coin toss}
      - es: "De ningún escalón: aparece cuando un penalizador cancela tu bono."
        en: "No step gives it: it turns up when a penalty cancels your bonus."
  - cells:
      - "{=+character.steps.domain}"
      - {es: Ciudadano, en: Citizen}
      - {es: El Dominio. Te defiendes., en: The Domain. You get by.}
  - cells:
      - "{=+character.steps.discipline}"
      - {es: Profesional, en: Professional}
      - es: La Disciplina. En un día normal, lo esperable es que te salga.
        en: The Discipline. On an ordinary day you expect it to work.
  - cells:
      - "{=+character.steps.signature}"
      - {es: Gran Maestro, en: Grand Master}
      - es: La Firma. Casi nunca fallas por tu culpa.
        en: The Signature. When you fail, it is hardly ever your fault.
