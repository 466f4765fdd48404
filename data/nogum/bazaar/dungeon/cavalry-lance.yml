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
  es: Golpea con una fuerza tremenda, pero únicamente sirve cuando cargas.
  en: It hits with tremendous force, but works only when you charge.
