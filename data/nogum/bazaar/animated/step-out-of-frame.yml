name: {es: Salir del plano, en: Step Out of Frame}
group: toon-powers
category: artefact
effects:
  - kind: permit
    adjustment: unleashed
    for: {es: Borrar a un enemigo, en: Erasing an enemy}
price: {points: 0, keys: 3}
notes:
  es: >-
    Abandonas el fotograma, coges una goma y haces desaparecer al rival. Para que funcione contra
    enemigos de cualquier nivel hay que comprarlo como Parca, al precio del nivel que tenga.
  en: >-
    You leave the picture, pick up a rubber and erase your opponent. For it to work on enemies of
    any level, it has to be bought as a Reaper, priced by its level.
