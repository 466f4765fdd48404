name: {es: El imán gigante, en: The Giant Magnet}
group: joke-shop
category: weapon
access: 1
attack:
  damage: 2
  dodge: hard
  soak: none
  soak_note: {es: contra metal, en: against metal}
effects:
  - kind: permit
    for: {es: Atraer todo el metal, en: Attracting all metal}
price: {points: 2, keys: 2}
notes:
  es: >-
    Tira de cuanto metal haya en la escena, sin perdonar las armas de tus aliados ni los empastes de
    nadie. Solo anula la absorción de quien lleva metal.
  en: >-
    It drags in all the metal in the scene, sparing neither your allies' weapons nor anyone's
    fillings. It cancels soak only for targets carrying metal.
