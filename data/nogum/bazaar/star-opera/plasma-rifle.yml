name: {es: Rifle de plasma, en: Plasma Rifle}
group: energy-weapons
category: weapon
access: 2
attack:
  damage: 2
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: Un blindaje ligero no aguanta el impacto, y la esquiva deja pasar al menos 1 de daño.
  en: Light armour does not survive a hit, and a dodge lets at least 1 damage through.
