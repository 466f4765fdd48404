name: {es: Palanca, en: Crowbar}
group: survival
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Rebaja la dificultad de forzar una puerta, sin dar ningún bono a tu ficha.
  en: It lowers the difficulty of forcing a door, and adds no bonus to your sheet.
