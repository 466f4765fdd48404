name: {es: Armadura de soldado de asalto, en: Assault Trooper Armour}
group: shields
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorber armas primitivas, en: Soaking primitive weapons}
protection:
  full_soak: true
  when: {es: contra armas primitivas, en: against primitive weapons}
price: {points: 1, keys: 0}
notes:
  es: >-
    Las balas, las flechas y otras armas primitivas cuentan para ti como Abs: Total. Un bláster, en
    cambio, cuenta como Abs: Nula.
  en: >-
    Bullets, arrows and other primitive weapons count as Soak: Full for you. A blaster, however,
    counts as Soak: None.
