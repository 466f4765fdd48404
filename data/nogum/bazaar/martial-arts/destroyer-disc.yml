name: {es: Disco destructor, en: Destroyer Disc}
group: ki
category: weapon
attack:
  reaper: 3
  dodge: full
  soak: none
price: {points: 0, keys: 2}
notes:
  es: La única defensa es la esquiva, que puede evitarlo por completo.
  en: The only defence is a dodge, which can avoid it entirely.
