name: {es: El elogio envenenado, en: The Poisoned Compliment}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: hard
  soak: reputation
price: {points: 2, keys: 0}
notes:
  es: >-
    Felicitas a la víctima, ante todos, precisamente por algo que le da vergüenza. Cuesta
    esquivarlo, porque si protesta se hunde más.
  en: >-
    In front of everyone, you congratulate the victim on the very thing they are ashamed of. It is
    hard to dodge, as objecting only digs them in deeper.
