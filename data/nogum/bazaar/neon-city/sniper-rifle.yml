name: {es: Rifle de francotirador (antimaterial), en: Sniper Rifle (Anti-Materiel)}
group: firearms
category: weapon
access: 3
attack:
  damage: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    La bala llega antes que el sonido y perfora tanto muros como blindaje personal. Es el arma
    inevitable por excelencia: ni se esquiva ni se absorbe.
  en: >-
    The bullet arrives before the sound and pierces both walls and body armour. It is the model
    inevitable weapon: no dodge and no soak.
