name: {es: Blindaje de combate, en: Combat armour}
group: defences
category: defence
access: 3
effects:
  - kind: bonus
    amount: 2
    for: {es: Defender, en: Defending}
  - kind: bonus
    amount: 1
    for: {es: Absorción fija, en: Fixed soak}
protection:
  fixed_soak: 1
  dodge_bonus: 2
  soak_bonus: 2
price: {points: 3, keys: 0}
notes:
  es: Equipo militar que da +2 a defender y, además, resta 1 al daño como absorción fija.
  en: Military kit that gives +2 to defend and also takes 1 off the damage as fixed soak.
