name: {es: Cañón de riel (railgun), en: Railgun}
group: firearms
category: weapon
access: 3
attack:
  reaper: 3
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: >-
    Funciona a Rejilla 3, el nivel de un tanque, así que puede con carros de combate y estructuras.
  en: It works at Grid 3, a tank's level, so it can damage both tanks and structures.
