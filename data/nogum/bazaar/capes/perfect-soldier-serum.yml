name: {es: Suero del soldado perfecto, en: Perfect Soldier Serum}
group: cosmic
category: artefact
effects:
  - kind: grid
    levels: 1
    for: {es: Todo el Ámbito Físico, en: The whole Physical Sphere}
price: {points: 0, keys: 5}
notes:
  es: >-
    Da Rejilla 2 en todo el Ámbito Físico, sin tocar tus bonos. Es la historia la que lo pone a tu
    alcance, y solo se paga si lo compras.
  en: >-
    It gives Grid 2 throughout the Physical Sphere, leaving your bonuses as they are. Only the story
    can put it within reach, and you pay only if you buy it.
