name: {es: Espada larga (bastarda), en: Longsword (Bastard Sword)}
group: edged
category: weapon
access: 1
attack:
  damage: 2
  dodge: full
  soak: max-1
price: {points: 1, keys: 0}
notes:
  es: >-
    La absorción le resta 1 como mucho, así que el impacto deja 1 de daño o más incluso con
    armadura.
  en: Soak takes off 1 at most, so the impact leaves 1 damage or more even through armour.
