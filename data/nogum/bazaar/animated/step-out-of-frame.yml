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
    Haces desaparecer del dibujo a un enemigo. Así no supera ningún salto de poder: para eso,
    cómpralo como Parca del nivel que necesites.
  en: >-
    You remove an enemy from the cartoon. This bridges no power gap: for that, buy it as a Reaper of
    the level you need.
