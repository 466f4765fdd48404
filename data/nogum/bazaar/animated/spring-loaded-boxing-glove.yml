name: {es: Guante de boxeo con muelle, en: Spring-Loaded Boxing Glove}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 1
  dodge: none
  dodge_note: {es: por sorpresa, en: by surprise}
  soak: max-1
price: {points: 0, keys: 1}
notes:
  es: >-
    Tiene Esq: Nula contra un blanco desprevenido y Esq: Total contra el que ya lo ha visto. El
    golpe lo desplaza 10 m.
  en: >-
    It has Dodge: None against an unwary target, and Dodge: Full against one who has seen it before.
    The blow moves them 10 m.
