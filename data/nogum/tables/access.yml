title: {es: Recursos y Acceso, en: Resources and Access}
columns:
  - {es: Recursos, en: Resources}
  - {es: Tu situación, en: Your means}
  - {es: Alcanzas, en: You reach}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - "{=+character.resources.0.bonus}"
      - {es: Estás en la miseria, en: Destitute}
      - es: "Acceso {=character.resources.0.access} y lo que te encuentres"
        en: "Access {=character.resources.0.access}, and whatever you find"
      - {es: "Una manta, una cantimplora", en: "A blanket, a water bottle"}
  - cells:
      - "{=+character.resources.1.bonus}"
      - {es: Ganas lo justo para vivir, en: Just scraping by}
      - es: "Acceso {=character.resources.1.access}"
        en: "Access {=character.resources.1.access}"
      - {es: "Una linterna, un móvil barato", en: "A torch, a cheap phone"}
  - cells:
      - "{=+character.resources.2.bonus}"
      - {es: "Vives con holgura y tienes de dónde tirar", en: "Comfortable, with something to fall back on"}
      - es: "Acceso {=character.resources.2.access}; con esfuerzo, {=character.resources.2.effort}"
        en: "Access {=character.resources.2.access}; with effort, {=character.resources.2.effort}"
      - {es: "Un revólver de gran calibre, una lancha", en: "A heavy revolver, a motorboat"}
  - cells:
      - "{=+character.resources.3.bonus}"
      - {es: Tienes una fortuna o un mecenas, en: "Rich, or backed by a patron"}
      - es: "Acceso {=character.resources.3.access}; con esfuerzo, {=character.resources.3.effort}"
        en: "Access {=character.resources.3.access}; with effort, {=character.resources.3.effort}"
      - {es: "Un mortero, un hangar privado", en: "A mortar, a private hangar"}
  - cells:
      - "{=+character.resources.4.bonus}"
      - {es: Manejas los fondos de una organización, en: In charge of an organisation’s funds}
      - es: "Acceso {=character.resources.4.access}"
        en: "Access {=character.resources.4.access}"
      - {es: "Un submarino, un satélite espía", en: "A submarine, a spy satellite"}
