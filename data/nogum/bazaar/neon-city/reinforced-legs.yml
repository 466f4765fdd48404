name: {es: Piernas reforzadas, en: Reinforced Legs}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    for: {es: Caer sin hacerte daño, en: Falling unharmed}
price: {points: 0, keys: 1}
notes:
  es: Sales ileso de cualquier caída de 20 m o menos.
  en: You walk away unhurt from any drop of 20 m or less.
