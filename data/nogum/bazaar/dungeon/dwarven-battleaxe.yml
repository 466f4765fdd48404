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
  es: >-
    Destroza escudos: quien se defiende pierde la protección y el bono del suyo.
  en: >-
    It smashes shields: the defender loses the protection and the bonus of theirs.
