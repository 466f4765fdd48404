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
  es: Resta 1 al daño de las balas. Ante un arma monofilo no sirve de nada.
  en: It takes 1 off damage from bullets. A monowire weapon goes straight through.
