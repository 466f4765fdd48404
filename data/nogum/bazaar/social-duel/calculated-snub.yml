name: {es: El desaire calculado, en: The Calculated Snub}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: reputation
price: {points: 0, keys: 0}
notes:
  es: >-
    Le niegas el saludo a alguien. Apenas cuesta, puedes repetirlo y hace estragos si lo ve quien
    manda.
  en: >-
    You refuse someone a greeting. It takes little, you can do it again, and it is ruinous if the
    person in charge is watching.
