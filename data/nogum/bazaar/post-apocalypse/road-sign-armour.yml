name: {es: Armadura de chapas de señal, en: Road-Sign Armour}
group: survival
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorción fija contra balas ligeras, en: Fixed soak against light bullets}
protection:
  fixed_soak: 1
  when: {es: contra balas ligeras, en: against light bullets}
price: {points: 1, keys: 0}
notes:
  es: Contra balas ligeras te quita hasta 1 de daño. Suena tanto que fallas siempre en Sigilo.
  en: >-
    Against light bullets it takes off up to 1 damage. It clatters so much that you always fail at
    Stealth.
