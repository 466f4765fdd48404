name: {es: Radar de reliquias, en: Relic Radar}
group: artefacts
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Encontrar objetos de la trama, en: Finding plot items}
price: {points: 0, keys: 1}
notes:
  es: Señala dónde están los objetos de la trama, los que hacen de Llaves.
  en: It shows where to find the plot's objects, the ones that act as Keys.
