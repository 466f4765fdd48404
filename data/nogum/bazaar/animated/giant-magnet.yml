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
    Tiene Abs: Nula solo contra quien lleve metal. Actúa sobre todo el de la escena, sin distinguir
    bandos.
  en: >-
    It has Soak: None only against those carrying metal. It acts on all the metal in the scene,
    whichever side it is on.
