name: {es: Arma de asedio, en: Siege weapon}
group: weapons
category: weapon
access: 3
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: Vale para arietes, cañones y bolas de fuego de uso bélico. Llega hasta el nivel 2 de Rejilla.
  en: >-
    Use it for battering rams, cannon and battlefield fireballs. Its reach extends to Grid level 2.
