title: {es: Recursos y Acceso, en: Resources and Access}
columns:
  - {es: Recursos, en: Resources}
  - {es: Tu situación, en: Your means}
  - {es: Alcanzas, en: You reach}
  - {es: Por ejemplo, en: For example}
rows:
  - cells:
      - "{=+character.resources.0.bonus}"
      - {es: Sin blanca y sin crédito, en: No money and no credit}
      - es: Acceso {=character.resources.0.access}, más lo que aparezca por ahí
        en: Access {=character.resources.0.access}, plus what you come across
      - es: Lo puesto, un cuchillo de cocina, cosas prestadas
        en: What you stand up in, a kitchen knife, things on loan
  - cells:
      - "{=+character.resources.1.bonus}"
      - {es: Llegas justo a fin de mes, en: You just about get by}
      - {es: "Acceso {=character.resources.1.access}", en: "Access {=character.resources.1.access}"}
      - es: Un buen cuchillo, herramientas, un billete de tren
        en: A good knife, tools, a train fare
  - cells:
      - "{=+character.resources.2.bonus}"
      - es: Tienes algo guardado, conocidos o dietas
        en: Money put by, useful friends or expenses
      - es: Acceso {=character.resources.2.access}; con esfuerzo, {=character.resources.2.effort}
        en: Access {=character.resources.2.access}; with effort, {=character.resources.2.effort}
      - es: Un coche fiable, un chaleco, un rifle de caza
        en: A reliable car, a vest, a hunting rifle
  - cells:
      - "{=+character.resources.3.bonus}"
      - {es: "Eres rico, o lo es quien te respalda", en: "You are rich, or your backer is"}
      - es: Acceso {=character.resources.3.access}; con esfuerzo, {=character.resources.3.effort}
        en: Access {=character.resources.3.access}; with effort, {=character.resources.3.effort}
      - es: Un laboratorio, un coche blindado, armadura militar
        en: A laboratory, an armoured car, military armour
  - cells:
      - "{=+character.resources.4.bonus}"
      - {es: Firmas los gastos de una institución, en: You sign for an institution’s spending}
      - {es: "Acceso {=character.resources.4.access}", en: "Access {=character.resources.4.access}"}
      - es: Personal a tu servicio, un quirófano, un helicóptero
        en: A staff of your own, an operating theatre, a helicopter
