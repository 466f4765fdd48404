name: {es: Espada corta, en: Short Sword}
group: edged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Sin reglas especiales. Es la que llevas al cinto por si pierdes la otra.
  en: No special rules. This is the one you wear in case you lose the other.
