name: {es: Disfraz instantáneo, en: Instant Disguise}
group: toon-powers
category: artefact
effects:
  - kind: level
    levels: 1
    for: {es: Engaño, en: Deception}
price: {points: 0, keys: 1}
notes:
  es: >-
    Tu Engaño es de nivel 2 al disfrazarte, cosa que te lleva 1 segundo. Nadie de nivel 1 puede
    tirar para descubrirte.
  en: >-
    Your Deception is level 2 for disguises, which take you 1 second. Nobody at level 1 may roll to
    find you out.
