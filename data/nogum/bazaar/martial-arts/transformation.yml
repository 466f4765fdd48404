name: {es: Transformación (super), en: Transformation (Super)}
group: ki
category: artefact
effects:
  - kind: grid
    levels: 1
    for: {es: "Un Ámbito, mientras dure la transformación", en: "One Sphere, while transformed"}
price: {points: 0, keys: 3}
exception:
  kind: contradiction
  derived: {points: 0, keys: 5}
  reason:
    es: >-
      El autor la rebaja a la mitad por ser temporal, pero las reglas de transformación descartan
      ese descuento. Si puedes transformarte cuando quieras, pagas entero el nivel de Rejilla.
    en: >-
      The author halves the price because it is temporary, but the rules for transformations forbid
      that discount. If you can transform whenever you like, you pay for the Grid level in full.
notes:
  es: >-
    Durante un tiempo, tu Rejilla sube un nivel; que el pelo se te ponga rubio es cosa tuya. El
    precio cubre un solo Ámbito y se paga de nuevo por cada uno que añadas.
  en: >-
    For a while your Grid rises by one level; whether your hair turns blond is up to you. The price
    covers a single Sphere and is paid again for each one you add.
