name: {es: Rifle Winchester, en: Winchester Rifle}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: Un arma de fuego de palanca, para disparar a larga distancia.
  en: A lever-action firearm for shooting at long range.
