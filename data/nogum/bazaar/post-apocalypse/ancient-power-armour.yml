name: {es: Servoarmadura antigua, en: Ancient Power Armour}
group: mutations
category: defence
effects:
  - kind: grid
    levels: 2
    for: {es: Llevar la servoarmadura, en: Wearing the power armour}
protection:
  level: 3
price: {points: 0, keys: 20}
notes:
  es: >-
    Hace de ti un tanque andante de Rejilla 3. Funciona con baterías de fusión; si a veces te
    faltan, es Limitada y cuesta la mitad.
  en: >-
    It turns you into a walking tank at Grid 3. It runs on fusion batteries; if you sometimes lack
    them, it is Limited and costs half.
