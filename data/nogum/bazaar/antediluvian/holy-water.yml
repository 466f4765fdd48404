name: {es: Agua bendita (o ácido), en: Holy Water (or Acid)}
group: dirty-magic
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: none
free: single-use
price: {points: 0, keys: 0}
notes:
  es: Daña a demonios o a alienígenas, y a nadie más.
  en: It harms demons or aliens, and nothing else.
