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
  es: Solo sirve a bocajarro. Nadie de nivel 1 la esquiva.
  en: It is for point-blank range only. Nobody at level 1 can dodge it.
