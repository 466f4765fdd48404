name: {es: El agujero portátil, en: The Portable Hole}
group: toon-powers
category: artefact
effects:
  - kind: permit
    for: {es: Poner un agujero en cualquier sitio, en: Placing a hole anywhere}
price: {points: 0, keys: 1}
notes:
  es: Abres un agujero en la superficie que elijas. Procura recordar dónde lo dejaste.
  en: You open a hole in any surface you choose. Try to remember where you left it.
