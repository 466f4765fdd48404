name: {es: Cañón de mano, en: Hand Cannon}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Al disparar su única carga te arriesgas a una fractura de muñeca.
  en: Firing its one round puts you at risk of a broken wrist.
