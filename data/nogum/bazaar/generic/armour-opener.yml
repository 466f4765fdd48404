name: {es: Arma que abre la armadura, en: Armour-opener}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Vale para armas perforantes, malditas, de ácido o de monofilo. La armadura no las frena, pero se
    esquivan con normalidad.
  en: >-
    Use it for piercing, cursed, acid or monofilament weapons. Armour does not stop them, but they
    can be dodged as normal.
