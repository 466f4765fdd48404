name: {es: Lazo espiritual, en: Spirit Lasso}
group: occultism
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Tocar lo intangible, en: Touching the intangible}
price: {points: 0, keys: 1}
notes:
  es: Con él puedes enlazar a un fantasma, por intangible que sea.
  en: With it you can rope a ghost, intangible though it is.
