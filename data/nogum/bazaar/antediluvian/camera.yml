name: {es: Cámara fotográfica, en: Camera}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Aturdir a los seres de sombra, en: Stunning creatures of shadow}
price: {points: 0, keys: 1}
notes:
  es: Un fogonazo deja aturdidos a los seres de sombra, que se quedan sin su turno.
  en: One flash leaves creatures of shadow stunned, costing them their turn.
