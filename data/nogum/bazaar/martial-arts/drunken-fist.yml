name: {es: Puño borracho, en: Drunken Fist}
group: techniques
category: artefact
effects:
  - kind: bonus
    amount: 2
    for: {es: Dificultar la defensa del rival, en: Hindering the opponent's defence}
price: {points: 2, keys: 0}
notes:
  es: >-
    Defenderse de tus ataques es Difícil (−2). Tú tiras con la tarjeta Comedia negra: lees el dado
    rojo, donde 1–2 es pifia y 9–10, crítico.
  en: >-
    Defending against your attacks is Hard (−2). You roll on the Black Comedy card: read the red
    die, where 1–2 fumbles and 9–10 is a critical.
