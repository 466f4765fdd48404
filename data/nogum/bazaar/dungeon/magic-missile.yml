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
  es: Un dardo inmaterial que sigue a su blanco. La única protección es un escudo mágico.
  en: An insubstantial dart that follows its target. A magic shield is the only protection.
