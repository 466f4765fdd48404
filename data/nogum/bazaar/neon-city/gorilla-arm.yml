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
    En Potencia y en Armas, el brazo actúa a Rejilla 2. Con él fuerzas puertas, y las armas pesadas
    no te penalizan.
  en: >-
    For Might and Weapons, the arm acts at Grid 2. It forces doors, and heavy weapons give you no
    penalty.
