name: {es: Rayo relámpago, en: Lightning Bolt}
group: magic
category: weapon
spell: true
access: 2
attack:
  damage: 2
  dodge: none
  dodge_note: {es: contra metal, en: against metal}
  soak: none
  soak_note: {es: contra metal, en: against metal}
effects:
  - kind: permit
    for: {es: Lanzar el hechizo, en: Casting the spell}
price: {points: 0, keys: 3}
notes:
  es: >-
    Tiene Esq: Total, salvo que el blanco vista armadura metálica: entonces no admite esquiva ni
    absorción.
  en: >-
    It has Dodge: Full unless the target is in metal armour, when it allows neither dodge nor soak.
