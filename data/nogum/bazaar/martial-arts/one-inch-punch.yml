name: {es: Golpe de una pulgada, en: One-Inch Punch}
group: techniques
category: weapon
attack:
  damage: 2
  dodge: hard
  soak: none
price: {points: 2, keys: 1}
notes:
  es: El rival sale despedido 5 m, y su armadura no le libra de unas costillas rotas.
  en: The opponent is thrown back 5 m, and armour does not spare them broken ribs.
