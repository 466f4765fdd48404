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
  es: Pesa tanto que hay que empuñarla a dos manos.
  en: It weighs so much that it takes two hands to wield.
