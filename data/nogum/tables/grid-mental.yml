title:
  es: "Mental: cuánta información relacionas a la vez"
  en: "Mental: how much you can piece together at once"
columns:
  - es: Nivel
    en: Level
  - es: Quién
    en: Who
  - es: Por qué
    en: Why
rows:
  - cells:
      - "1"
      - es: Una campeona de ajedrez
        en: A chess champion
      - es: Gana con su {=+character.steps.signature}, pero piensa en una partida cada vez.
        en: She wins with her {=+character.steps.signature}, but thinks about one game at a time.
  - cells:
      - "2"
      - es: Un niño que dejaron las hadas
        en: A changeling child
      - es: >-
          Sigue a la vez todas las conversaciones de una sala, y sabe quién miente en cada una.
        en: >-
          He follows every conversation in a room at once, and knows who is lying in each.
  - cells:
      - "3"
      - es: La esfinge de un palacio
        en: A palace sphinx
      - es: Lleva de memoria las cuentas, los pleitos y los amoríos de toda la corte.
        en: She carries the whole court’s accounts, lawsuits and love affairs in her head.
  - cells:
      - "4"
      - es: Mil cuervos con una sola mente
        en: A thousand crows with one mind
      - es: Les basta un vuelo sobre los tejados para resolver todos los crímenes de la ciudad.
        en: One flight over the rooftops lets them solve every crime in the city.
  - cells:
      - "5"
      - es: Una hilandera del destino
        en: A spinner of fate
      - es: Tiene presentes todas las vidas de un país y deduce adónde va cada una.
        en: She holds every life in a country in mind, and works out where each is heading.
