name: {es: Cámara de seguridad hackeada, en: Hacked Security Camera}
group: resources
category: artefact
access: 0
price: {points: 0, keys: 0}
notes:
  es: >-
    Te da información, pero ninguna que no pudieras conseguir tirando Artificio. Por eso cuenta como
    decorado útil y no como permiso.
  en: >-
    It gives you information, but none that you could not get by rolling Artifice. That makes it
    handy scenery rather than a permit.
