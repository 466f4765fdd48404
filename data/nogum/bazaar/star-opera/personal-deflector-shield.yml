name: {es: Escudo deflector personal, en: Personal Deflector Shield}
group: shields
category: defence
access: 0
effects:
  - kind: bonus
    amount: 1
    for: {es: Absorber ataques de energía, en: Soaking energy attacks}
protection:
  full_soak: true
  when: {es: contra el primer ataque de energía del turno, en: against each turn's first energy attack}
price: {points: 1, keys: 0}
notes:
  es: >-
    Solo protege de la energía, y de un ataque por turno: el primero, que pasa a tener Abs: Total.
    Ante lo físico, Abs: Nula.
  en: >-
    It guards against energy alone, and against one attack a turn: the first, which becomes Soak:
    Full. For anything physical, Soak: None.
