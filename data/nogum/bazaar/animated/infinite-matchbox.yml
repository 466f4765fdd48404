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
  es: Además de atacar con fuego, te proporciona sin límite objetos que quepan dentro.
  en: Besides attacking with fire, it supplies you without limit with objects that would fit inside.
