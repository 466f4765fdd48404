name: {es: La pregunta inocente, en: The Innocent Question}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: reputation
price: {points: 0, keys: 0}
notes:
  es: >-
    Haces, delante de otros, una pregunta para la que toda respuesta es mala. La esquiva consiste en
    soltar deprisa una mala contestación.
  en: >-
    Within earshot of others, you ask a question to which every answer is a losing one. To dodge it,
    the victim blurts out a poor reply.
