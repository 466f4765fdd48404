name: {es: Baraja de cartas maldita, en: Cursed Deck of Cards}
group: occultism
category: weapon
access: 0
attack:
  damage: 1
  damage_note: {es: mágico, en: magical}
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Sus naipes se arrojan y cortan como cuchillas.
  en: Its cards are thrown, and slice like blades.
