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
    Elige un Ámbito: mientras dure el cambio, tienes en él un nivel más de Rejilla. Cada Ámbito
    adicional cuesta lo mismo.
  en: >-
    Choose a Sphere: while the change lasts, you have one more Grid level in it. Each further Sphere
    costs the same again.
