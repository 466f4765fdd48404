name: {es: Lanzallamas casero, en: Homemade Flamethrower}
group: scrap
category: weapon
access: 1
attack:
  damage: 2
  dodge: partial
  soak: none
price: {points: 1, keys: 1}
notes:
  es: Una pifia te causa 2 de daño. La llama abarca un cono.
  en: A fumble deals you 2 damage. The flame covers a cone.
