title: {es: Hasta dónde llegan tus Recursos, en: How far your Resources reach}
columns:
  - {es: Recursos, en: Resources}
  - {es: Acceso, en: Access}
  - {es: Con esfuerzo, en: With effort}
  - {es: Situación y equipo, en: Standing and kit}
rows:
  - cells:
      - "{=+character.resources.0.bonus}"
      - "{=character.resources.0.access}"
      - —
      - es: En la miseria y sin crédito. Lo puesto, un cuchillo y lo que caiga en tus manos.
        en: Destitute, with no credit. Your clothes, a knife and whatever comes your way.
  - cells:
      - "{=+character.resources.1.bonus}"
      - "{=character.resources.1.access}"
      - —
      - es: "Sin ahorros. Cosas usadas: útiles básicos, un arma menor con muchos años."
        en: "No savings. Used goods: basic tools, an ageing sidearm."
  - cells:
      - "{=+character.resources.2.bonus}"
      - "{=character.resources.2.access}"
      - "{=character.resources.2.effort}"
      - es: Asalariado o mantenido por los tuyos. Útiles, un arma menor, un vehículo destartalado.
        en: On a wage, or kept by your crew. Tools, a sidearm, an old banger.
  - cells:
      - "{=+character.resources.3.bonus}"
      - "{=character.resources.3.access}"
      - "{=character.resources.3.effort}"
      - es: Acomodado y bien relacionado. Un buen vehículo, un arma de verdad, armadura ligera.
        en: Comfortable and well connected. A good vehicle, a proper weapon, light armour.
  - cells:
      - "{=+character.resources.4.bonus}"
      - "{=character.resources.4.access}"
      - "{=character.resources.4.effort}"
      - es: Rico o con mecenas. Un blindado, armadura pesada, armamento de ejército.
        en: Rich, or sponsored. An armoured car, heavy armour, army weapons.
  - cells:
      - "{=+character.resources.5.bonus}"
      - "{=character.resources.5.access}"
      - —
      - es: Al mando de fortunas ajenas. Personal a tus órdenes y prototipos imposibles.
        en: In charge of other people's fortunes. A staff of your own, and impossible prototypes.
