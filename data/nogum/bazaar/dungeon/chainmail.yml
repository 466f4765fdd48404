name: {es: Cota de malla, en: Chainmail}
group: protection
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija contra filos, en: Fixed soak against blades}
protection:
  fixed_soak: 1
  when: {es: contra armas de filo, en: against edged weapons}
price: {points: 1, keys: 0}
notes:
  es: >-
    Contra armas de filo te quita hasta 1 de daño, sin superar nunca lo que permita la Abs del arma.
  en: >-
    Against edged weapons it takes off up to 1 damage, but never more than the weapon's Soak allows.
