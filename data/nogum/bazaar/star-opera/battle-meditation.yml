name: {es: Meditación de batalla, en: Battle Meditation}
group: powers
category: artefact
effects:
  - kind: bonus
    amount: 2
    adjustment: enhanced
    for: {es: Dar el mejor dado a todos los aliados, en: Giving every ally the better die}
price: {points: 4, keys: 0}
notes:
  es: >-
    Da el mejor de 2d10 (Optimismo Alto) a todos tus aliados. Dura una escena. Requiere un punto en
    Arcano (el Flujo).
  en: >-
    It gives all your allies the better of 2d10 (High Optimism). It lasts a scene. Requires a point
    in Arcane (the Flow).
