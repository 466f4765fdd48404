name: {es: Implante de traducción, en: Translation Implant}
group: shields
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Comprender idiomas, en: Understanding languages}
price: {points: 0, keys: 1}
notes:
  es: Si una lengua es conocida, la comprendes.
  en: If a language is known, you understand it.
