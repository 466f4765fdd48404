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
    Su daño es agravado: la consecuencia que deja no sana en los plazos habituales, y la cicatriz no
    se borra.
  en: >-
    Their damage is aggravated: the consequence it leaves ignores the usual healing times, and the
    scar never fades.
