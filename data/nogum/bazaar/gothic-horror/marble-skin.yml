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
  es: Absorción fija de 2, también contra balas.
  en: Fixed soak of 2, bullets included.
