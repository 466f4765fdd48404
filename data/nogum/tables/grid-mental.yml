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
      - es: Su genio es un {=+character.steps.signature}, no un nivel.
        en: Her genius is a {=+character.steps.signature}, not a level.
  - cells:
      - "2"
      - es: Un niño que dejaron las hadas
        en: A changeling child
      - es: >-
          Parece humano, pero sigue todas las conversaciones de una sala y ata cabos como nadie
          podría.
        en: >-
          He looks human, yet follows every conversation in a room and draws conclusions that no
          person could.
  - cells:
      - "3"
      - es: La esfinge de un palacio
        en: A palace sphinx
      - es: Comprende cuanto ocurre entre sus muros y lo ve venir.
        en: She understands all that happens within its walls, and sees it coming.
  - cells:
      - "4"
      - es: Mil cuervos con una sola mente
        en: A thousand crows with one mind
      - es: Saben lo que pasa ahora mismo en cada calle de la ciudad, y razonan con todo ello.
        en: They know what is happening in every street of the city, and reason from all of it.
  - cells:
      - "5"
      - es: Una hilandera del destino
        en: A spinner of fate
      - es: Tiene presentes todas las vidas de un país y deduce adónde va cada una.
        en: She holds every life in a country in mind, and works out where each is heading.
