name: {es: Amuleto de la abuela, en: Grandma's Amulet}
group: dirty-magic
category: artefact
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija del daño mental, en: Fixed soak against mental damage}
protection:
  fixed_soak: 1
  bar: mental
  when: {es: contra daño mental y una vez por sesión, en: against mental damage once a session}
price: {points: 1, keys: 0}
notes:
  es: Te libra de 1 de daño mental, una sola vez en cada sesión de juego.
  en: It spares you 1 mental damage, just once in each game session.
