title:
  es: "Arcano: cuánto abarca tu magia"
  en: "Arcane: how much ground your magic covers"
columns:
  - {es: Nivel, en: Level}
  - {es: Quién, en: Who}
  - {es: Por qué, en: Why}
rows:
  - cells:
      - "1"
      - {es: "Un aprendiz, un brujo cazamonstruos", en: "An apprentice, a monster-hunting warlock"}
      - {es: Cada conjuro afecta a una sola persona., en: Each spell affects a single person.}
  - cells:
      - "2"
      - {es: La maestra de una orden mística, en: The master of a mystic order}
      - es: Cualquiera de sus artes alcanza a todos los presentes.
        en: Any of her arts reaches everyone present.
  - cells:
      - "3"
      - {es: Un archimago, en: An archmage}
      - es: Cura, adivina, destierra o hace tronar sobre una torre o un barrio.
        en: He heals, scries, banishes or calls thunder over a tower or a district.
  - cells:
      - "4"
      - {es: El hechicero guardián de una capital, en: The guardian sorcerer of a capital}
      - es: Siente cuanto cruza sus murallas, y puede sanarla o cerrarla entera.
        en: He feels all that crosses its walls, and can heal or seal the lot.
  - cells:
      - "5"
      - {es: Un señor oscuro, en: A dark lord}
      - es: Espía, pudre los campos y vacía los cementerios de un reino a la vez.
        en: He spies on a realm, rots its fields and empties its graveyards, all at once.
