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
  es: Te quita hasta 1 de daño, y da tanto de sí que aguanta entera tus transformaciones.
  en: It takes off up to 1 damage, and stretches enough to survive your transformations.
