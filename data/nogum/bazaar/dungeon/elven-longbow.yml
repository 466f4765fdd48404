name: {es: Arco largo élfico, en: Elven Longbow}
group: ranged
category: weapon
access: 1
attack:
  damage: 2
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: Una cota de malla ligera no detiene sus flechas.
  en: Light mail will not stop its arrows.
