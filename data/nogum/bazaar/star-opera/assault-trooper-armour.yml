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
    Los blásters la ignoran (Abs: Nula). Cualquier arma primitiva, incluidas las de fuego, pasa a
    tener Abs: Total.
  en: >-
    Blasters ignore it (Soak: None). Any primitive weapon, firearms included, becomes Soak: Full.
