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
    Con él puesto nadie te ve. Por eso, lo normal es que el primer golpe que des pille por sorpresa
    y tenga Esq: Nula.
  en: >-
    With it on, nobody can see you. Your opening blow will therefore normally catch the target
    unawares, with Dodge: None.
