name: {es: Mandoble a dos manos, en: Two-Handed Greatsword}
group: edged
category: weapon
access: 2
attack:
  damage: 2
  dodge: full
  dodge_note: {es: arma lenta, en: slow weapon}
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: >-
    Parte huesos aunque la armadura detenga el filo. Su lentitud es solo descriptiva, salvo que el
    DJ decida tratarla como Esq: Fácil (+2).
  en: >-
    Bones break even when armour turns the edge. Its slowness is only description, unless the GM
    chooses to play it as Dodge: Easy (+2).
