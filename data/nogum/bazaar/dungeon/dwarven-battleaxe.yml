name: {es: Hacha de batalla enana, en: Dwarven Battleaxe}
group: edged
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: full
effects:
  - kind: bonus
    amount: 1
    for: {es: Dejar al rival sin el bono del escudo, en: Stripping the opponent's shield bonus}
price: {points: 1, keys: 0}
notes:
  es: Contra ella no cuenta el escudo, que además se rompe.
  en: A shield counts for nothing against it, and is broken too.
