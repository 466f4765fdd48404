name: {es: La lista, en: The list}
group: weapons
category: weapon
access: 2
attack:
  reaper: 3
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: >-
    Parca social de Rejilla 3: figurar en ella deja fuera de combate en ese Ámbito.
  en: >-
    A social Reaper at Grid 3: to be named on it is to be out of the fight in that Sphere.
