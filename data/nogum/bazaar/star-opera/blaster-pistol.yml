name: {es: Pistola bláster, en: Blaster Pistol}
group: energy-weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: A diferencia de una bala, su disparo se puede esquivar. Un escudo de energía lo anula.
  en: Unlike a bullet, its shot can be dodged. An energy shield cancels it.
