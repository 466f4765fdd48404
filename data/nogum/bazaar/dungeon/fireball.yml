name: {es: Bola de fuego, en: Fireball}
group: magic
category: weapon
spell: true
access: 2
attack:
  damage: 2
  dodge: partial
  dodge_note: {es: área, en: area}
  soak: max-1
effects:
  - kind: permit
    for: {es: Lanzar el hechizo, en: Casting the spell}
price: {points: 2, keys: 1}
notes:
  es: >-
    Esquivar no evita el primer punto de daño, y el calor quema a través de la armadura. Para una
    versión que arrase toda una sala, tratadla como una granada: Parca de Rejilla 2.
  en: >-
    A dodge still leaves at least 1 damage, and the heat burns through armour. For a version that
    engulfs an entire room, treat it as a grenade: a Grid 2 Reaper.
