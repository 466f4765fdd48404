name: {es: Disco destructor, en: Destroyer Disc}
group: ki
category: weapon
attack:
  reaper: 3
  dodge: full
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Nada lo detiene, ni siquiera una montaña, pero va tan despacio que se puede esquivar por
    completo.
  en: Nothing stops it, not even a mountain, but it is slow enough to dodge entirely.
