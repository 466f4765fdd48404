name: {es: Instante robado, en: Stolen instant}
group: artefacts
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Una acción más por escena, en: An additional action each scene}
price: {points: 0, keys: 2}
notes:
  es: Una vez por escena, tienes una acción más.
  en: Once per scene, you get an additional action.
