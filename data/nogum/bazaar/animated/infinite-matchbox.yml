name: {es: La caja de cerillas infinita, en: The Infinite Matchbox}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 1
  damage_note: {es: fuego, en: fire}
  dodge: partial
  soak: none
effects:
  - kind: permit
    for: {es: Sacar lo que quepa en la caja, en: Producing whatever the box could hold}
price: {points: 1, keys: 2}
notes:
  es: >-
    Es inagotable, y puedes sacar de ella cualquier cosa que entre en una caja de cerillas. Entra
    mucho más de lo que parece.
  en: >-
    It is never empty, and you can pull out anything a matchbox could hold. That is far more than
    you would think.
