name: {es: La sartén, en: The Frying Pan}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Lo que duele es el campanazo, y contra eso no hay armadura. Los rasgos de la víctima quedan
    estampados en la sartén.
  en: >-
    What hurts is the clang, and no armour keeps that out. The victim's features are left stamped in
    the pan.
