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
  es: Un virus cuyo blanco es el cerebro del propio hacker, que no puede evitarlo ni resistirlo.
  en: A virus that goes for the hacker's own brain, and can be neither avoided nor resisted.
