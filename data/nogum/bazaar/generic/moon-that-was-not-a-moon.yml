name: {es: La luna que no era una luna, en: The moon that was not a moon}
group: weapons
category: weapon
attack:
  reaper: 5
  dodge: none
  soak: none
price: {points: 0, keys: 9}
notes:
  es: >-
    Un disparo suyo, de nivel 5 de Rejilla, acaba con todo un país. No se resiste: la aventura
    consiste en dar con su punto débil.
  en: >-
    One shot from it, at Grid level 5, ends an entire country. There is no withstanding it: the
    adventure lies in finding its weak spot.
