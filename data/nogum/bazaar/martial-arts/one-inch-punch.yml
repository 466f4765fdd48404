name: {es: Golpe de una pulgada, en: One-Inch Punch}
group: techniques
category: weapon
attack:
  damage: 2
  dodge: hard
  soak: none
price: {points: 2, keys: 1}
notes:
  es: El blanco sale despedido 5 m.
  en: The target is thrown back 5 m.
