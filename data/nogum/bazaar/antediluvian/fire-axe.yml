name: {es: Hacha de bombero, en: Fire Axe}
group: improvised
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Se empuña a dos manos.
  en: It takes two hands.
