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
  es: El plasma viaja despacio, pero pega tan fuerte que derrite un blindaje ligero.
  en: The plasma travels slowly, but hits hard enough to melt light armour.
