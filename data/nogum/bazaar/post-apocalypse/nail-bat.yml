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
  es: Sus heridas transmiten el tétanos, que se anota como la consecuencia Infección.
  en: Its wounds carry tetanus, recorded as the consequence Infection.
