name: {es: El segundo de más, en: The Extra Second}
group: toon-powers
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Una acción más por escena, en: An additional action each scene}
price: {points: 0, keys: 2}
notes:
  es: Funciona como el Instante robado (una acción más por escena), pero se usa durante una caída.
  en: It works like Stolen instant (one more action a scene), but is used during a fall.
