name: {es: Carne que vuelve, en: Returning flesh}
group: artefacts
category: artefact
effects:
  - kind: permit
    adjustment: enhanced
    for: {es: Regenerar un bloque por escena, en: Regenerating a block each scene}
price: {points: 0, keys: 2}
notes:
  es: En cada escena se te cura un bloque de vida.
  en: One block of your health heals in each scene.
