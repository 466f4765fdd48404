name: {es: Daga ritual, en: Ritual Dagger}
group: dirty-magic
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
effects:
  - kind: level
    levels: 1
    adjustment: limited
    covers: [soak]
    for: {es: Herir a los espíritus, en: Wounding spirits}
price: {points: 0, keys: 1}
notes:
  es: >-
    Funciona como Llave narrativa frente a los espíritus, de modo que con ella puedes herir a un
    fantasma.
  en: It works as a narrative Key when you face spirits, so it can wound a ghost.
