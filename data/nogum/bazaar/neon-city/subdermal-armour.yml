name: {es: Blindaje dérmico (implante), en: Subdermal Armour (implant)}
group: gadgets
category: defence
access: 1
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 1
price: {points: 1, keys: 0}
notes:
  es: Llevas la armadura en la propia piel, y siempre te quita 1 de daño.
  en: The armour is part of your skin, and always takes off 1 damage.
