name: {es: Hoja corta, en: Short blade}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Cualquier filo que puedas esconder en una bota.
  en: Any blade that you could hide in a boot.
