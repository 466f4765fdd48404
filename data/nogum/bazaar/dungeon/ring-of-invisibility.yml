name: {es: Anillo de invisibilidad, en: Ring of Invisibility}
group: protection
category: artefact
access: 0
effects:
  - kind: permit
    adjustment: limited
    for: {es: Ser invisible con el anillo puesto, en: Being invisible with the ring on}
price: {points: 0, keys: 1}
notes:
  es: >-
    Da invisibilidad a quien se lo pone y, casi siempre, Esq: Nula por sorpresa en su primer ataque.
  en: >-
    Its wearer gains invisibility and, as a rule, Dodge: None on a first attack made by surprise.
