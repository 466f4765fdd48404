name: {es: Bate de béisbol, en: Baseball Bat}
group: improvised
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Si sacas una pifia, se parte.
  en: Roll a fumble and it snaps.
