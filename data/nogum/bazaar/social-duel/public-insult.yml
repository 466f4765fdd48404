name: {es: El insulto público, en: The Public Insult}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: social
  dodge: partial
  soak: max-1
price: {points: 2, keys: 0}
notes:
  es: >-
    La espada larga del duelo social. Por mucho estatus que tenga la víctima, no se libra de toda la
    humillación.
  en: >-
    The longsword of the social duel. However high the victim's standing, they never escape all of
    the humiliation.
