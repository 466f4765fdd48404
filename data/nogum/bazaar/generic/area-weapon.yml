name: {es: Arma de área, en: Area weapon}
group: weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: >-
    Vale para la metralla, las llamas o el aliento de un monstruo. Quien la esquiva sufre 1 de daño
    de todos modos.
  en: >-
    Use it for shrapnel, flames or a monster's breath. A target who dodges still suffers 1 damage.
