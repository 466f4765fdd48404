title:
  es: El acordeón
  en: The accordion
columns:
  - {es: Si reúnes, en: Once you have}
  - es: Tiras con {=+character.steps.signature} en
    en: You roll at {=+character.steps.signature} in
  - {es: Puntos desde cero, en: Points from scratch}
rows:
  - cells:
      - es: "{=character.accordion} Firmas de una Disciplina"
        en: "{=character.accordion} Signatures in one Discipline"
      - {es: Toda esa Disciplina, en: All of that Discipline}
      - "{=fold discipline}"
  - cells:
      - es: "{=character.accordion} Disciplinas plegadas de un Dominio"
        en: "{=character.accordion} folded Disciplines in one Domain"
      - {es: Todo ese Dominio, en: All of that Domain}
      - "{=fold domain}"
  - cells:
      - {es: "Los dos Dominios de un Ámbito, plegados", en: "Both of a Sphere’s Domains, folded"}
      - {es: Todo ese Ámbito, en: All of that Sphere}
      - "{=fold sphere}"
