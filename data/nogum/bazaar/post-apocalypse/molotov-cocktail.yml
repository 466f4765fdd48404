name: {es: Cóctel Molotov, en: Molotov Cocktail}
group: scrap
category: weapon
access: 1
attack:
  damage: 2
  damage_note: {es: fuego, en: fire}
  dodge: partial
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Cuesta poco y funciona: incendia un área, que sigue ardiendo durante un turno.
  en: >-
    It costs little and it works: an area goes up in flames and keeps burning for one turn.
