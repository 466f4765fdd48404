name: {es: Placas completas, en: Full Plate}
group: protection
category: defence
access: 0
effects:
  - kind: bonus
    amount: 2
    for: {es: Absorción fija del daño físico, en: Fixed soak against physical damage}
protection:
  fixed_soak: 2
  dodge_bonus: -2
price: {points: 2, keys: 0}
notes:
  es: El daño físico que recibes baja hasta en 2, a cambio de un −2 en tus esquivas.
  en: Physical damage you take drops by up to 2, but your dodges are at −2.
