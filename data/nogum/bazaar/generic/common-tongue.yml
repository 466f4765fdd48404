name: {es: Lengua común, en: Common tongue}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Entender todos los idiomas, en: Understanding every language}
price: {points: 0, keys: 1}
notes:
  es: Comprendes todas las lenguas.
  en: No language is beyond your understanding.
