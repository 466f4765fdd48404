name: {es: Garras de la bestia, en: Claws of the Beast}
group: blood-powers
category: weapon
attack:
  damage: 2
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: >-
    Son sobrenaturales, así que ninguna armadura las frena. Causan daño agravado (una consecuencia
    que no sana en los plazos habituales) y la cicatriz es para siempre.
  en: >-
    They are supernatural, so no armour holds them back. They deal aggravated damage (a consequence
    that ignores the usual healing times) and the scar is for life.
