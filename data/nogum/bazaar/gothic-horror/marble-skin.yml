name: {es: Piel de mármol, en: Marble Skin}
group: blood-powers
category: defence
effects:
  - kind: bonus
    amount: 2
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 2
price: {points: 2, keys: 0}
notes:
  es: Tu piel repele las balas y resta un máximo de 2 al daño que recibes.
  en: Your skin turns bullets aside and takes up to 2 off the damage you receive.
