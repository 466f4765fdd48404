title:
  es: "Mental: cuánta información manejas a la vez"
  en: "Mental: how much information you handle at once"
columns:
  - {es: Nivel, en: Level}
  - {es: Quién, en: Who}
  - {es: Por qué, en: Why}
rows:
  - cells:
      - "1"
      - {es: Un químico genial, en: A chemist of genius}
      - es: Tiene una Firma. Fuera de ella, piensa como cualquiera.
        en: He has a Signature. Outside it he thinks like anyone else.
  - cells:
      - "2"
      - es: El detective de Baker Street, un sabio de tebeo
        en: The Baker Street detective, a comic-book polymath
      - es: Ninguna persona real razona así, aunque ellos pasen por serlo.
        en: No real person reasons like that, though they pass for one.
  - cells:
      - "3"
      - {es: Un supercerebro alienígena, en: An alien super-brain}
      - es: Se adelanta a todo lo que se trama en un edificio.
        en: It is ahead of every scheme in a building.
  - cells:
      - "4"
      - {es: La inteligencia artificial de una ciudad, en: The artificial mind of a city}
      - es: Atiende a todas las cámaras, archivos y charlas a la vez, y saca conclusiones.
        en: It follows every lens, file and chat at once, and draws conclusions.
  - cells:
      - "5"
      - {es: La inteligencia artificial de un país, en: The artificial mind of a country}
      - es: Predice a los ministros antes de que se reúnan.
        en: It predicts the cabinet before the cabinet meets.
