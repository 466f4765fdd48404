name: {es: Motosierra, en: Chainsaw}
group: improvised
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Tras cada ataque fallido, supera la tirada que pida el DJ o te cortas. Con el motor en marcha
    acuden más enemigos.
  en: >-
    After each miss, pass a roll of the GM's choosing or cut yourself. More enemies turn up while
    the engine runs.
