name: {es: Espada ancestral, en: Ancestral Sword}
group: weapons
category: weapon
access: 3
attack:
  damage: 2
  dodge: full
  soak: max-1
effects:
  - kind: level
    levels: 2
    adjustment: limited
    for: {es: "Armas, solo para el daño", en: "Weapons, for damage only"}
price: {points: 1, keys: 2}
notes:
  es: Su daño, y solo su daño, es de Rejilla 3.
  en: Its damage, and only its damage, is at Grid 3.
