title:
  es: Los perfiles del Ancla
  en: The Anchor’s profiles
columns:
  - es: Bono
    en: Bonus
  - es: Perfil
    en: Profile
  - es: De dónde sale
    en: Where it comes from
rows:
  - cells:
      - "{=+character.steps.empty}"
      - es: Nulidad
        en: "Null"
      - es: No has gastado puntos en el Ámbito.
        en: You have spent no points in the Sphere.
  - cells:
      - "{=+character.steps.clumsy}"
      - es: Torpe
        en: Clumsy
      - es: Solo tienes el otro Dominio del Ámbito.
        en: You own only the Sphere’s other Domain.
  - cells:
      - "+0"
      - es: Moneda al aire
        en: Coin toss
      - es: Una penalización te ha anulado el bono.
        en: A penalty has cancelled your bonus.
  - cells:
      - "{=+character.steps.domain}"
      - es: Ciudadano
        en: Citizen
      - es: "Tienes el Dominio: sabes lo básico."
        en: You own the Domain, and know the basics.
  - cells:
      - "{=+character.steps.discipline}"
      - es: Profesional
        en: Professional
      - es: "Tienes la Disciplina: en condiciones normales, aciertas más que fallas."
        en: You own the Discipline, and in ordinary conditions succeed more often than not.
  - cells:
      - "{=+character.steps.signature}"
      - es: Gran Maestro
        en: Grand Master
      - es: "Tienes la Firma: nadie falla menos que tú."
        en: You own the Signature, and nobody fails less often.
