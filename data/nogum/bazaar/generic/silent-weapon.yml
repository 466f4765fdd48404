name: {es: Arma silenciosa, en: Silent weapon}
group: weapons
category: weapon
access: 2
attack:
  damage: 1
  dodge: none
  dodge_note: {es: por sorpresa, en: by surprise}
  soak: full
price: {points: 0, keys: 1}
notes:
  es: >-
    No se puede esquivar si te acercas sin que nadie te vea. Si te descubren, se esquiva con
    normalidad (Esq: Total).
  en: >-
    It cannot be dodged if you approach unseen by anyone. Once you are spotted, it is dodged as
    normal (Dodge: Full).
