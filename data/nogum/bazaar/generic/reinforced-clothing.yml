name: {es: Ropa reforzada, en: Reinforced clothing}
group: defences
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
  es: Resta 1 al daño que recibes, siempre que el arma admita absorción.
  en: It takes 1 off the damage you receive, provided the weapon can be soaked.
