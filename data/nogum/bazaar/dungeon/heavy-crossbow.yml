name: {es: Ballesta pesada, en: Heavy Crossbow}
group: ranged
category: weapon
access: 2
attack:
  damage: 2
  dodge: none
  soak: max-1
price: {points: 1, keys: 1}
notes:
  es: Nadie se aparta a tiempo de su disparo, así que la única defensa es la armadura.
  en: Nobody gets out of its way in time, so armour is the only defence.
