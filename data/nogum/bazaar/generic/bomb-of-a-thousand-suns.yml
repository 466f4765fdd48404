name: {es: La bomba de los mil soles, en: The bomb of a thousand suns}
group: weapons
category: weapon
access: 3
attack:
  reaper: 4
  dodge: none
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Parca de Rejilla 4, del tamaño de una ciudad. Con un solo uso es gratis, y se consigue jugando;
    con uno por sesión cuesta 6 Llaves.
  en: >-
    A Grid 4 Reaper, the size of a city. With a single use it is free, and is obtained in play; with
    one a session it costs 6 Keys.
