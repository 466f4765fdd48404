name: {es: Piedra / ladrillo, en: Rock / Brick}
group: improvised
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Lo primero que encuentras en el suelo.
  en: The first thing you find on the ground.
