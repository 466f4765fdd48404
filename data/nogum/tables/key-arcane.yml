title:
  es: Llaves del Arcano
  en: Arcane Keys
columns:
  - {es: Nivel, en: Level}
  - {es: La Llave, en: The Key}
  - {es: Dónde se acaba, en: Where it stops}
rows:
  - cells:
      - "2"
      - es: Un pergamino oculta a todo tu séquito de una sala entera.
        en: A scroll hides your whole party from a full room.
      - es: Se consume al leerlo, y por eso es gratis.
        en: Reading it uses it up, which makes it free.
  - cells:
      - "3"
      - {es: Un señor del magnetismo alza un estadio., en: A master of magnetism hoists a stadium.}
      - {es: "Sin metal, no puede nada.", en: Without metal he is powerless.}
  - cells:
      - "4"
      - {es: Una hechicera cubre la ciudad de rayos., en: A sorceress covers the city in lightning.}
      - {es: Su única magia es la tempestad., en: Storms are her only magic.}
  - cells:
      - "5"
      - es: Un pacto infernal hace invencible a un reino.
        en: An infernal bargain makes a realm invincible.
      - es: Gana guerras; no llena graneros ni corazones.
        en: It wins wars, and fills neither barns nor hearts.
