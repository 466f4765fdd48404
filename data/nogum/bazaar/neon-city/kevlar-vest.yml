name: {es: Chaleco Kevlar, en: Kevlar Vest}
group: gadgets
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija contra balas, en: Fixed soak against bullets}
protection:
  fixed_soak: 1
  when: {es: contra balas, en: against bullets}
price: {points: 1, keys: 0}
notes:
  es: Absorción fija de 1 contra balas; contra el monofilo, ninguna.
  en: Fixed soak of 1 against bullets, and none against monowire.
