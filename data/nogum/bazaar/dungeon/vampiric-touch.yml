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
  es: La armadura no lo frena, y cada punto de daño que causas te devuelve una casilla.
  en: Armour is no barrier, and each point of damage you inflict heals one of your boxes.
