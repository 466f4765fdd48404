name: {es: Cámara fotográfica, en: Camera}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Aturdir a los seres de sombra, en: Stunning creatures of shadow}
price: {points: 0, keys: 1}
notes:
  es: Una criatura de sombra pierde el turno, aturdida, si la fotografías con flash.
  en: A shadow creature is stunned out of its turn if you photograph it with the flash.
