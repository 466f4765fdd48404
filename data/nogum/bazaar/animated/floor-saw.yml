name: {es: Sierra de suelo, en: Floor Saw}
group: joke-shop
category: weapon
access: 0
attack:
  damage: special
  damage_note: {es: según la caída, en: from the fall}
  dodge: hard
  soak: none
effects:
  - kind: permit
    for: {es: Recortar el suelo, en: Cutting out the floor}
price: {points: 2, keys: 2}
notes:
  es: >-
    Sierras el suelo en círculo bajo el rival y este se precipita por el hueco. La altura decide el
    daño: 1, 2 o, en una caída enorme, la Parca.
  en: >-
    You saw a ring in the floor and your opponent plunges through it. The height sets the damage: 1,
    2 or, for a huge drop, the Reaper.
