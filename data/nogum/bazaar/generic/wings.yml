name: {es: Alas, en: Wings}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: Te permiten volar.
  en: They let you fly.
