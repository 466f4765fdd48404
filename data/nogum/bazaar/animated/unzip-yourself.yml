name: {es: Bajar la cremallera, en: Unzip Yourself}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Convertirte en otro, en: Becoming someone else}
price: {points: 0, keys: 1}
notes:
  es: Te conviertes en otro personaje.
  en: You turn into a different character.
