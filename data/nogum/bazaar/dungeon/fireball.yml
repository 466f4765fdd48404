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
    Alcanza a un solo blanco, al que la esquiva deja al menos 1 de daño. Para dar a todos los de una
    sala, amigos incluidos, cómprala como Parca de Rejilla 2: tiras una vez y cada uno se defiende
    por separado. El Acceso mide lo que cuesta dar con la fórmula, y tus Recursos han de llegar a
    él.
  en: >-
    It strikes a single target, and a dodge leaves at least 1 damage. To catch everyone in a room,
    friends included, buy it as a Grid 2 Reaper: you roll once, and each defends separately. Its
    Access measures how hard the formula is to come by, and your Resources must reach it.
