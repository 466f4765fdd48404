name: {es: Chubasquero, en: Oilskin}
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorber, en: Soaking}
protection: {soak_bonus: 1}
price: {points: 1, keys: 0}
