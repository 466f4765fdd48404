name: {es: El agujero portátil, en: The Portable Hole}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Poner un agujero en cualquier sitio, en: Placing a hole anywhere}
price: {points: 0, keys: 1}
notes:
  es: >-
    Se guarda plegado en el bolsillo. Extiéndelo en cualquier sitio y funcionará como un agujero
    auténtico.
  en: It folds away into a pocket. Spread it out anywhere and it works as a genuine hole.
