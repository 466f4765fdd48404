name: {es: El silencio calculado, en: The Calculated Silence}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: none
  soak: reputation
price: {points: 0, keys: 1}
notes:
  es: Todos aguardan tus palabras, y tú callas. Como no has hecho nada, no hay nada que esquivar.
  en: >-
    Everyone is waiting on your words, and you keep quiet. As you have done nothing, there is
    nothing to dodge.
