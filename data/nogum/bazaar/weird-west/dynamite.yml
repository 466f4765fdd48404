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
    Es inestable, tiene la mecha corta y cada cartucho sirve una vez. Una caja de cartuchos cuesta
    {=reaper 2} Llave, tanto si es inagotable como si hay que reponerla.
  en: >-
    It is unstable, the fuse is short and each stick works once. A crate of sticks costs {=reaper 2}
    Key, whether it is bottomless or needs restocking.
