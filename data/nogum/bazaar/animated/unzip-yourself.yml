name: {es: Bajar la cremallera, en: Unzip Yourself}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Convertirte en otro, en: Becoming someone else}
price: {points: 0, keys: 1}
notes:
  es: >-
    Tu aspecto era solo un traje: lo abres y de dentro sale otro personaje.
  en: >-
    Your appearance was only a suit: you open it and a different character steps out.
