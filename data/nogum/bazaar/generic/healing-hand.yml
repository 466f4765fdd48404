name: {es: Mano que cura, en: Healing hand}
group: artefacts
category: artefact
effects:
  - kind: permit
    for: {es: Curar sin material, en: Healing without equipment}
price: {points: 0, keys: 1}
notes:
  es: Curas heridas sin necesidad de instrumental ni vendas.
  en: You heal wounds without needing instruments or dressings.
