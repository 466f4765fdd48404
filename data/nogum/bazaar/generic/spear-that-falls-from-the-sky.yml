name: {es: La lanza que cae del cielo, en: The spear that falls from the sky}
group: weapons
category: weapon
access: 3
attack:
  reaper: 4
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    Parca de Rejilla 4, por puro impacto. No admite tirada de defensa. Después hay que corregir los
    mapas.
  en: >-
    A Grid 4 Reaper, by impact alone. It allows no defence roll. Afterwards, the maps need
    correcting.
