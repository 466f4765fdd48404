name: {es: Cohete a la espalda, en: Rocket on Your Back}
group: joke-shop
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Da para un único viaje, rapidísimo y sin control del rumbo. Si intentas guiarlo, tiras con
    Comedia negra, la tarjeta de caos alto.
  en: >-
    It is good for one very fast trip, with no control over where you are heading. If you try to
    steer, you roll on the high-chaos Black Comedy card.
