name: {es: Tótem animal, en: Animal Totem}
group: occultism
category: artefact
access: 0
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: "Una habilidad animal, durante un rato", en: "An animal ability, for a while"}
price: {points: 1, keys: 0}
notes:
  es: Durante un rato tienes +2 en una habilidad propia de un animal.
  en: For a while, you have an animal's ability at +2.
