name: {es: Cuchillo de cocina, en: Kitchen Knife}
group: improvised
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Se rompe con mucha facilidad.
  en: It breaks very easily.
