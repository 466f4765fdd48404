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
    Las bestias le tienen pánico. El precio es el de un suministro permanente: una sola sale gratis.
  en: >-
    Beasts panic at it. The price is for a permanent supply: just one is free.
