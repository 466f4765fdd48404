name: {es: La lanza que cae del cielo, en: The spear that falls from the sky}
group: weapons
category: weapon
access: 3
attack:
  reaper: 4
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    Una barra metálica que cae desde una altura enorme y golpea a nivel 4 de Rejilla. No necesita
    explosivos y llega sin avisar.
  en: >-
    A metal rod that falls from an immense height and strikes at Grid level 4. It needs no
    explosives and gives no warning.
