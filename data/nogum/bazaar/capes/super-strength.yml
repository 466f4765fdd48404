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
    Tus golpes de Pelea son una Parca de Rejilla 4. El precio no cubre nada más: la Potencia se
    compra aparte, y el Ámbito entero, como Rejilla.
  en: >-
    Your Brawling blows are a Grid 4 Reaper. The price covers nothing else: Might is bought
    separately, and the whole Sphere as Grid.
