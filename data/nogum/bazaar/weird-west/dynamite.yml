name: {es: Dinamita, en: Dynamite}
group: weapons
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Un cartucho suelto es gratis. Tener suministro cuesta {=reaper 2} Llave, haya que reponerlo o
    no. Puede estallar antes de lo previsto.
  en: >-
    A lone stick is free. A supply costs {=reaper 2} Key, whether or not it needs restocking. It may
    go off sooner than planned.
