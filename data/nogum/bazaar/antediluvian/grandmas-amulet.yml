name: {es: Amuleto de la abuela, en: Grandma's Amulet}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija del daño mental, en: Fixed soak against mental damage}
price: {points: 1, keys: 0}
notes:
  es: Te libra de 1 de daño mental, una sola vez en cada sesión de juego.
  en: It spares you 1 mental damage, just once in each game session.
