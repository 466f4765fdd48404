name: {es: Lanza de caballería, en: Cavalry Lance}
group: edged
category: weapon
access: 2
attack:
  damage: 2
  dodge: hard
  soak: max-2
adjustment: limited
price: {points: 1, keys: 0}
notes:
  es: Para atacar con ella tienes que cargar.
  en: You must charge to attack with it.
