name: {es: El rumor sutil, en: The Subtle Rumour}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: La daga del duelo social. Se esquiva con astucia y se absorbe con un buen nombre.
  en: The dagger of the social duel. It is dodged with cunning and soaked with a good name.
