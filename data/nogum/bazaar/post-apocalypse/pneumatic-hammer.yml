name: {es: Martillo neumático, en: Pneumatic Hammer}
group: scrap
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Quien lo empuña esquiva con −2.
  en: Whoever wields it dodges at −2.
