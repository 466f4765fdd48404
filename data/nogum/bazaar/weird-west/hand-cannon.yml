name: {es: Cañón de mano, en: Hand Cannon}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: Solo carga un disparo, y el retroceso puede partirte la muñeca.
  en: It holds just one shot, and the recoil may snap your wrist.
