name: {es: Estoque de duelista, en: Duellist's Rapier}
group: edged
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
  soak_note: {es: apuntando a los huecos, en: when aiming for gaps}
price: {points: 0, keys: 1}
notes:
  es: >-
    Un golpe normal tiene Abs: Total. Anuncia que apuntas a un hueco de la armadura, como la axila,
    y tira a Difícil (−2): si das, esa estocada no se puede absorber.
  en: >-
    An ordinary hit has Soak: Full. Announce that you are aiming for a gap in the armour, such as
    the armpit, and roll at Hard (−2): if you hit, that thrust cannot be soaked.
