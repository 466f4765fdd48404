name: {es: El segundo de más, en: The Extra Second}
group: toon-powers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Una acción más por escena, en: An additional action each scene}
price: {points: 0, keys: 2}
notes:
  es: >-
    Una vez por escena tienes una acción más, que haces en plena caída, justo antes de dar contra el
    suelo. Es la versión animada del Instante robado.
  en: >-
    Once per scene you get an additional action, taken in mid-fall just before you land. It is the
    cartoon version of Stolen instant.
