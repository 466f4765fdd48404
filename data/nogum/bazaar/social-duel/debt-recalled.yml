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
    Pide un favor, ante testigos, a alguien que te deba otro. Sufre el daño en cualquier caso y, si
    se niega, queda por desagradecido.
  en: >-
    Before witnesses, ask a favour of someone who owes you one. They take the damage either way, and
    are seen as ungrateful if they refuse.
