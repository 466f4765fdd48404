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
    Dentro de ella actúas a Rejilla 3. Cuesta la mitad (Limitada) si no tienes asegurado el
    suministro de baterías de fusión.
  en: >-
    Inside it you act at Grid 3. It costs half (Limited) if your supply of fusion batteries is not
    assured.
