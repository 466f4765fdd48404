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
    Tiene Esq: Nula contra blancos de nivel 1 y Esq: Parcial contra los capaces de esquivar balas.
    Se usa a bocajarro.
  en: >-
    It has Dodge: None against level 1 targets, and Dodge: Partial against those able to dodge
    bullets. It is used at point-blank range.
