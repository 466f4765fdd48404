name: {es: El insulto público, en: The Public Insult}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: >-
    Ninguna defensa lo anula: la esquiva deja pasar al menos 1 de daño, y la absorción quita 1 como
    mucho.
  en: >-
    No defence cancels it: a dodge lets at least 1 damage through, and a soak takes off 1 at most.
