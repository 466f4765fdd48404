name: {es: Paso corto, en: Short step}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Teletransportarte, en: Teleporting}
price: {points: 0, keys: 1}
notes:
  es: Te teletransportas a cualquier punto que tengas a la vista.
  en: You can teleport to any spot within sight.
