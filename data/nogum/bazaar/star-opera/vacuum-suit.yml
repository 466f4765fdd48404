name: {es: Traje de vacío, en: Vacuum Suit}
group: shields
category: tool
access: 0
effects:
  - kind: permit
    for: {es: Sobrevivir en el vacío, en: Surviving in a vacuum}
price: {points: 0, keys: 0}
exception:
  kind: judgement
  derived: {points: 0, keys: 1}
  reason:
    es: >-
      Es cuestión de criterio: si sobrevivir en el vacío es un permiso, cuesta 1 Llave. Visto como
      equipo corriente, es gratis, que es el precio del autor.
    en: >-
      This is a matter of judgement: if surviving in a vacuum is a permit, it costs 1 Key. Seen as
      ordinary gear it is free, which is the author's price.
notes:
  es: Da una hora de autonomía en el espacio, con movilidad en ingravidez.
  en: It is good for an hour in space, weightless movement included.
