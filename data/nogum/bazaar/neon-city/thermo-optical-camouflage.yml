name: {es: Camuflaje termo-óptico, en: Thermo-Optical Camouflage}
group: gadgets
category: artefact
access: 0
effects:
  - kind: permit
    adjustment: limited
    for: {es: Ser invisible estando quieto, en: Being invisible while motionless}
price: {points: 0, keys: 1}
notes:
  es: >-
    Si te quedas quieto eres invisible, y tratas como Esq: Total cualquier ataque a distancia.
  en: >-
    Stay motionless and you are invisible, treating any ranged attack as Dodge: Full.
