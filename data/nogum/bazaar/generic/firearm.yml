name: {es: Arma de fuego, en: Firearm}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Nadie de nivel 1 esquiva sus balas, sea corta o larga. No la uses para los blásters de la ópera
    espacial, que sí admiten esquiva.
  en: >-
    Handgun or long gun, nobody at level 1 can dodge its bullets. Do not use it for space-opera
    blasters, which do allow a dodge.
