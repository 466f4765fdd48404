name: {es: La deuda recordada, en: The Debt Recalled}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: hard
  soak: full
effects:
  - kind: permit
    for: {es: Exigir un favor, en: Calling in a favour}
price: {points: 2, keys: 1}
notes:
  es: >-
    Sacas a relucir, ante testigos, lo que hiciste por la víctima. Sufre el daño y además tiene que
    escoger entre concederte un favor o pasar por desagradecida.
  en: >-
    Before witnesses, you bring up what you once did for the victim. They take the damage and must
    also choose between granting you a favour and seeming an ingrate.
