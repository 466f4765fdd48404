name: {es: Proyectil mágico, en: Magic Missile}
group: magic
category: weapon
spell: true
access: 1
attack:
  damage: 1
  dodge: none
  soak: none
effects:
  - kind: permit
    for: {es: Lanzar el hechizo, en: Casting the spell}
price: {points: 0, keys: 3}
notes:
  es: Contra él no hay más defensa que un escudo mágico.
  en: There is no defence against it but a magic shield.
