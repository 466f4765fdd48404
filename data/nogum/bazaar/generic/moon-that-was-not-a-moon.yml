name: {es: La luna que no era una luna, en: The moon that was not a moon}
group: weapons
category: weapon
attack:
  reaper: 5
  dodge: none
  soak: none
price: {points: 0, keys: 9}
notes:
  es: Parca de Rejilla 5, del tamaño de un país. No admite tirada de defensa.
  en: A Grid 5 Reaper, the size of a country. It allows no defence roll.
