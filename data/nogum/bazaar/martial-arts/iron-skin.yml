name: {es: Piel de hierro, en: Iron Skin}
group: techniques
category: defence
effects:
  - kind: bonus
    amount: 2
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 2
price: {points: 2, keys: 0}
notes:
  es: Absorción fija de 2, sin llevar nada encima.
  en: Fixed soak of 2, with no armour on.
