name: {es: Botas magnéticas, en: Magnetic Boots}
group: shields
category: defence
access: 2
effects:
  - kind: permit
    for: {es: Andar por el casco de una nave, en: Walking on a ship's hull}
price: {points: 0, keys: 0}
exception:
  kind: judgement
  derived: {points: 0, keys: 1}
  reason:
    es: >-
      Es cuestión de criterio: si andar por el casco es un permiso, cuesta 1 Llave. Vistas como
      equipo corriente, son gratis, que es el precio del autor.
    en: >-
      This is a matter of judgement: if walking on a hull is a permit, it costs 1 Key. Seen as
      ordinary gear they are free, which is the author's price.
notes:
  es: Se adhieren al casco de una nave para que puedas andar sobre él.
  en: They cling to a ship's hull so that you can walk across it.
