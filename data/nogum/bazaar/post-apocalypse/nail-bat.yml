name: {es: Bate con clavos, en: Nail Bat}
group: scrap
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: El herido anota la consecuencia «Infección».
  en: Anyone it wounds writes down the consequence “Infection”.
