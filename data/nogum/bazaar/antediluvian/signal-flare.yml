name: {es: Bengala de señales, en: Signal Flare}
group: improvised
category: weapon
access: 1
attack:
  damage: 1
  damage_note: {es: fuego, en: fire}
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: >-
    Se queda ardiendo dentro del blanco y llena de pánico a las bestias. Una bengala suelta sale
    gratis, por ser de un solo uso.
  en: >-
    It lodges in the target and burns there, and beasts are terrified of it. A lone flare is free,
    being single use.
