name: {es: Rifle de francotirador (antimaterial), en: Sniper Rifle (Anti-Materiel)}
group: firearms
category: weapon
access: 3
attack:
  damage: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: El blanco no tira defensa, ni aunque lleve blindaje o esté tras un muro.
  en: The target makes no defence roll, even in body armour or behind a wall.
