name: {es: Táser / arma de choque, en: Taser / Shock Weapon}
group: firearms
category: weapon
access: 0
attack:
  damage: 1
  damage_note: {es: aturdimiento, en: stun}
  dodge: full
  soak: none
  soak_note: {es: contra metal o implantes, en: against metal or cyberware}
price: {points: 0, keys: 1}
notes:
  es: >-
    Aturde, con Abs: Total. Los ciberimplantes y las armaduras de metal son un peligro: quien los
    lleve sufre el doble de daño, con Abs: Nula.
  en: >-
    It stuns, with Soak: Full. Cyberware and metal armour are a liability: anyone with either takes
    double damage, with Soak: None.
