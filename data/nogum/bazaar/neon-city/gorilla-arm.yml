name: {es: Brazo gorila, en: Gorilla Arm}
group: gadgets
category: artefact
access: 3
effects:
  - kind: level
    levels: 1
    count: 2
    for: {es: Potencia y Armas, en: Might and Weapons}
price: {points: 0, keys: 2}
notes:
  es: >-
    Sube a Rejilla 2 tu Potencia y tus Armas cuando lo usas. Te libra del penalizador de las armas
    pesadas y puede con una puerta.
  en: >-
    It raises your Might and Weapons to Grid 2 when you use it. It spares you the penalty for heavy
    weapons and can force a door.
