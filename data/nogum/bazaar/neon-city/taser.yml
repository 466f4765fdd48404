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
    Una descarga que aturde. Si el blanco tiene ciberimplantes o armadura de metal, sufre el doble
    de daño y no puede absorberlo; los demás se defienden con Abs: Total.
  en: >-
    A stunning jolt. A target with cyberware or metal armour takes double damage and cannot soak it;
    everyone else defends with Soak: Full.
