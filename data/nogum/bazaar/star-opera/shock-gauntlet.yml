name: {es: Guantelete de choque, en: Shock Gauntlet}
group: energy-weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: max-1
price: {points: 0, keys: 0}
notes:
  es: >-
    Aturde a quien golpeas cuerpo a cuerpo. Como hace 1 de daño, su tope de absorción solo se nota
    en un crítico.
  en: >-
    It stuns whoever you hit in melee. As it deals 1 damage, its cap on soak matters only on a
    critical.
