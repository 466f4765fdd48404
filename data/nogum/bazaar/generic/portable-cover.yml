name: {es: Cobertura portátil, en: Portable cover}
group: defences
category: defence
access: 1
effects:
  - kind: bonus
    amount: 2
    adjustment: limited
    for: {es: "Defender, quieto tras la cobertura", en: "Defending, while still behind the cover"}
protection:
  dodge_bonus: 2
  soak_bonus: 2
  when: {es: contra disparos y sin moverte, en: against shots while you keep still}
price: {points: 1, keys: 0}
notes:
  es: >-
    Da +2 a tu defensa frente a los disparos, pero solo mientras sigas quieto tras ella. Es como si
    la Esq: Difícil la sufriera el tirador.
  en: >-
    It gives +2 to your defence against shots, but only while you keep still behind it. In effect,
    the shooter is the one who suffers Dodge: Hard.
