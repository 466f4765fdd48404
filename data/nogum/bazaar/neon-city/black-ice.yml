name: {es: Hielo negro (virus), en: Black ICE (virus)}
group: gadgets
category: weapon
access: 2
attack:
  damage: 2
  bar: mental
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: El daño va a la barra Mental del hacker, sin tirada de defensa.
  en: The damage goes to the hacker's Mental bar, with no defence roll.
