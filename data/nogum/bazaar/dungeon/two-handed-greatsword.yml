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
    «Lento» no modifica la esquiva, salvo que el DJ prefiera aplicarle Esq: Fácil (+2).
  en: >-
    “Slow” does not modify the dodge, unless the GM prefers to apply Dodge: Easy (+2).
