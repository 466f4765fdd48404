name: {es: El ultimátum público, en: The Public Ultimatum}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: partial
  soak: reputation
price: {points: 1, keys: 0}
notes:
  es: Obligas a la víctima a decidir en el acto y con testigos. Ni esquivando sale indemne.
  en: >-
    You make the victim decide on the spot, before witnesses. Even a dodge does not get them off
    unscathed.
