name: {es: Trampa para osos, en: Bear Trap}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: hard
  soak: max-1
price: {points: 3, keys: 0}
notes:
  es: >-
    Quien cae en ella queda inmovilizado: su velocidad baja a 0.
  en: >-
    Anyone caught in it is immobilised: their speed drops to 0.
