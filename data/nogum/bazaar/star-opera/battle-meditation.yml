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
    Hasta que acabe la escena, cada uno de tus aliados tira 2d10 y usa el mejor dado (Optimismo
    Alto). Requiere un punto en Arcano (el Flujo).
  en: >-
    Until the scene ends, each of your allies rolls 2d10 and keeps the better die (High Optimism).
    Requires a point in Arcane (the Flow).
