name: {es: Toque vampírico, en: Vampiric Touch}
group: magic
category: weapon
spell: true
access: 0
attack:
  damage: 1
  dodge: full
  soak: none
effects:
  - kind: permit
    for: {es: Lanzar el hechizo y curarte con él, en: Casting the spell and healing from it}
price: {points: 0, keys: 2}
notes:
  es: Borra una de tus casillas por cada punto de daño que causes.
  en: Clear one of your boxes for each point of damage you inflict.
