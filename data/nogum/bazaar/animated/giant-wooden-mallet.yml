name: {es: Mazo gigante de madera, en: Giant Wooden Mallet}
group: joke-shop
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Sin reglas especiales. Jamás ha tocado un clavo.
  en: No special rules. It has never met a nail.
