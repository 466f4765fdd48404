name: {es: Cuchillo Bowie, en: Bowie Knife}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: El cuchillo de hoja ancha típico de la frontera.
  en: The broad-bladed knife of the frontier.
