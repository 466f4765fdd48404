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
    En cada turno, tratas como Abs: Total el primer ataque de energía que recibes. Ante puños,
    cuchillos y demás ataques físicos tienes Abs: Nula: una hoja lenta pasa sin más.
  en: >-
    Every turn, treat the first energy attack on you as Soak: Full. Against fists, knives and other
    physical attacks you have Soak: None: a slow blade slips right through.
