title:
  es: "Arcano: cuánto abarca tu poder sobrenatural"
  en: "Arcane: how wide your supernatural power spreads"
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
      - es: Una curandera de aldea
        en: A village wise woman
      - es: Su magia es real, pero alcanza a una persona cada vez.
        en: Her magic is real, but touches one person at a time.
  - cells:
      - "2"
      - es: Un hada madrina
        en: A fairy godmother
      - es: Bendice, maldice o transforma a todos los invitados de un bautizo.
        en: She can bless, curse or transform every guest at a christening.
  - cells:
      - "3"
      - es: Un zorro de nueve colas
        en: A nine-tailed fox
      - es: Somete un templo o un barrio al encantamiento que se le antoje.
        en: It lays whatever enchantment it pleases on a temple or a district.
  - cells:
      - "4"
      - es: El espíritu de un gran río
        en: The spirit of a great river
      - es: >-
          Obra cualquier prodigio sobre la ciudad de sus orillas: la oculta, la sana o la petrifica.
        en: >-
          It works any wonder on the city along its banks, hiding it, healing it or turning it to
          stone.
  - cells:
      - "5"
      - es: La reina del País de las Hadas
        en: The queen of Fairyland
      - es: >-
          En todo su reino y a la vez, detiene el tiempo, muda los caminos y hace hablar a las
          bestias.
        en: >-
          All at once, throughout her realm, she halts time, moves roads and gives the beasts
          speech.
