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
  es: Una hoja ágil que no da sorpresas.
  en: A fast blade you can count on.
