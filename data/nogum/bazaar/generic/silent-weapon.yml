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
    Tiene Esq: Total, que pasa a Nula si has llegado sin ser visto.
  en: >-
    It has Dodge: Full, which becomes None if you arrived unseen.
