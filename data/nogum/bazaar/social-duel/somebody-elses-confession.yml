name: {es: La confesión ajena, en: Somebody Else’s Confession}
group: arsenal
category: weapon
attack:
  damage: 2
  bar: mental
  dodge: none
  soak: will
price: {points: 0, keys: 1}
notes:
  es: >-
    Confías a la víctima un secreto que preferiría ignorar y la conviertes en cómplice. Pierde el
    sosiego y no el buen nombre, así que el daño va a la barra Mental en vez de a la Social.
  en: >-
    You burden the victim with a secret they would rather not have, and so make them complicit.
    Their calm suffers rather than their name, so the damage is Mental instead of Social.
