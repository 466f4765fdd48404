name: {es: Monóculo de análisis, en: Analysis Monocle}
group: inventions
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Ver lo invisible, en: Seeing the invisible}
price: {points: 0, keys: 1}
notes:
  es: Su lente revela los fantasmas y las corrientes de magia.
  en: Its lens reveals ghosts and the currents of magic.
