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
  es: La zona donde cae sigue en llamas un turno.
  en: The area where it lands stays alight for one turn.
