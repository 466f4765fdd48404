name: {es: Arco corto, en: Shortbow}
group: ranged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Un arco pequeño y sencillo, de los de ir de caza.
  en: A small, simple bow of the kind hunters carry.
