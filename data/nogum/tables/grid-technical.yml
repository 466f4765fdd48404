title:
  es: "Técnico: qué construyes o reparas sin ayuda"
  en: "Technical: what you can build or repair unaided"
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
      - es: Una maestra lutier
        en: A master violin maker
      - es: Aunque tenga un {=+character.steps.signature}, hace los instrumentos de uno en uno.
        en: Even at {=+character.steps.signature}, she makes one instrument at a time.
  - cells:
      - "2"
      - es: Un duende de taller
        en: A workshop brownie
      - es: En una noche despacha los encargos de cien artesanos.
        en: Overnight he clears the order books of a hundred artisans.
  - cells:
      - "3"
      - es: Un diablo constructor
        en: A builder devil
      - es: Levanta o repara él solo un puente, un molino o una catedral.
        en: Single-handed, he raises or mends a bridge, a mill or a cathedral.
  - cells:
      - "4"
      - es: El genio de una lámpara
        en: The genie of a lamp
      - es: >-
          Fabrica al instante cualquier ingenio que necesite una ciudad, de las norias a las
          murallas.
        en: In an instant it makes any device that a city needs, from waterwheels to walls.
  - cells:
      - "5"
      - es: Un dios herrero
        en: A smith god
      - es: Forja máquinas del tamaño de un país, que la física no sabe explicar.
        en: He forges country-sized engines that physics cannot explain.
