name: {es: Invisibilidad a voluntad, en: Invisibility at will}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Volverte invisible, en: Turning invisible}
price: {points: 0, keys: 1}
notes:
  es: Te vuelves invisible siempre que lo decidas.
  en: You turn invisible any time you choose.
