name: {es: Escopeta (cartucho), en: Shotgun (Shells)}
group: firearms
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: >-
    Se dispara a bocajarro y nadie de nivel 1 la esquiva. Un blanco capaz de esquivar balas tiene
    Esq: Parcial, porque los perdigones se abren.
  en: >-
    It is fired at point-blank range, and nobody at level 1 can dodge it. A target able to dodge
    bullets gets Dodge: Partial, because the shot spreads.
