name: {es: Ballesta pesada, en: Heavy Crossbow}
group: ranged
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: Al blanco solo le cabe absorber.
  en: The target can only soak.
