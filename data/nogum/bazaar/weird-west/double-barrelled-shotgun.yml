name: {es: Escopeta de dos cañones, en: Double-Barrelled Shotgun}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Un arma de fuego para disparar a quemarropa. Los habitantes del yermo la conocen como «la
    Recortada».
  en: A firearm for point-blank shots. Wastelanders know it as “the Sawn-Off”.
