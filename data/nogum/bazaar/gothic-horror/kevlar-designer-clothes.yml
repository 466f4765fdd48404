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
  es: Absorción fija de 1, sin que se note que vas protegido.
  en: Fixed soak of 1, with nothing to show that you are protected.
