name: {es: Armadura del guerrero de otro planeta, en: The Armour of the Warrior from Another Planet}
group: artefacts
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
  es: Absorción fija de 1, que conservas al transformarte.
  en: Fixed soak of 1, which you keep when you transform.
