name: {es: Arma a dos manos, en: Two-handed weapon}
group: weapons
category: weapon
access: 1
attack:
  damage: 2
  dodge: easy
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: El blanco suma +2 si la esquiva; si opta por absorber, quita 1 como mucho.
  en: A target who dodges adds +2; one who chooses to soak takes off 1 at most.
