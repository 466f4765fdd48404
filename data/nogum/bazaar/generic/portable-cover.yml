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
  es: Da +2 a defenderte de disparos mientras no te muevas de detrás.
  en: It gives +2 to defend against shots while you keep still behind it.
