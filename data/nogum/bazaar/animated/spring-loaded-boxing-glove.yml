name: {es: Guante de boxeo con muelle, en: Spring-Loaded Boxing Glove}
group: joke-shop
category: weapon
access: 0
attack:
  damage: 1
  dodge: none
  dodge_note: {es: por sorpresa, en: by surprise}
  soak: max-1
price: {points: 0, keys: 1}
notes:
  es: >-
    Salta desde una cajita y manda al blanco 10 m hacia atrás. Por sorpresa no se puede esquivar;
    quien ya se sabe el truco lo esquiva con normalidad (Esq: Total).
  en: >-
    It springs from a little box and knocks the target back 10 m. As a surprise it cannot be dodged;
    anyone who knows the trick dodges as normal (Dodge: Full).
