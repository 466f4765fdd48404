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
  es: Absorción fija de 1, lleves la ropa que lleves.
  en: Fixed soak of 1, whatever you are wearing.
