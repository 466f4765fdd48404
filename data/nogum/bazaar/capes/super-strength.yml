name: {es: Superfuerza (golpe), en: Super Strength (Punch)}
group: superpowers
category: weapon
attack:
  damage: 2
  dodge: full
  soak: none
effects:
  - kind: level
    levels: 3
    adjustment: limited
    covers: [soak]
    for: {es: "Pelea, solo para el daño", en: "Brawling, for damage only"}
price: {points: 0, keys: 5}
notes:
  es: >-
    Pegas a nivel 4 de Rejilla, lo que equivale a una Parca 4: destrozas tanques y armaduras y
    mandas coches por los aires. Solo cubre el daño de Pelea; para levantar un coche necesitas
    Potencia, que se compra aparte. Tener esa fuerza en todo el Ámbito sería Rejilla, no una Llave.
  en: >-
    You hit at Grid level 4, which amounts to a Reaper 4: you wreck tanks and armour and send cars
    flying. It covers Brawling damage only; to lift a car you need Might, bought separately. Such
    strength throughout the Sphere would be Grid rather than a Key.
