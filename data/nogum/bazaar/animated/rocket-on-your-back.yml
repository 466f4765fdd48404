name: {es: Cohete a la espalda, en: Rocket on Your Back}
group: joke-shop
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Da un solo viaje, a gran velocidad. Para elegir adónde, tira con la tarjeta Comedia negra, de
    caos alto.
  en: >-
    It gives a single trip, at great speed. To choose where to, roll on the high-chaos Black Comedy
    card.
