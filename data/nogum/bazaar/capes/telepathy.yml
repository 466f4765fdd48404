name: {es: Telepatía, en: Telepathy}
group: superpowers
category: weapon
attack:
  damage: 1
  bar: mental
  dodge: none
  soak: mind
effects:
  - kind: permit
    for: {es: Leer mentes, en: Reading minds}
price: {points: 0, keys: 2}
notes:
  es: >-
    Captar lo que alguien piensa en la superficie no requiere tirada. Para llegar más hondo tienes
    que atacar.
  en: Picking up someone's surface thoughts needs no roll. To dig any deeper, you have to attack.
