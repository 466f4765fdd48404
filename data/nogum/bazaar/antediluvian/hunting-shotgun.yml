name: {es: Escopeta de caza, en: Hunting Shotgun}
group: improvised
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    Un disparo vale para 2 blancos, si están juntos y muy cerca de ti. Nadie de nivel 1 la esquiva.
  en: >-
    One shot does for 2 targets, if they are side by side and very near you. Nobody at level 1 can
    dodge it.
