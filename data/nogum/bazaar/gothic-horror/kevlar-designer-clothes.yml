name: {es: Ropa de diseño con Kevlar, en: Kevlar Designer Clothes}
group: resources
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 1
price: {points: 1, keys: 0}
notes:
  es: Resta como mucho 1 al daño que recibes, y a la vista es pura alta costura.
  en: It takes at most 1 off the damage you receive, and passes for high fashion.
