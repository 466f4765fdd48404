name: {es: Mando de multitud, en: Crowd command}
group: artefacts
category: artefact
effects:
  - kind: level
    levels: 1
    for: {es: Liderazgo, en: Leadership}
price: {points: 0, keys: 1}
notes:
  es: Tu Liderazgo actúa a nivel 2 contra todo, así que un gentío entero te obedece.
  en: Your Leadership works at level 2 against anything, so an entire crowd obeys you.
