name: {es: Subfusil (SMG), en: Submachine Gun (SMG)}
group: firearms
category: weapon
access: 0
attack:
  damage: 1
  dodge: none
  dodge_note: {es: ráfaga, en: burst}
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Disparar en ráfaga es pura descripción y no cambia ninguna regla. Nadie de nivel 1 esquiva sus
    balas.
  en: >-
    Firing in bursts is pure description and changes no rule. Nobody at level 1 can dodge its
    bullets.
