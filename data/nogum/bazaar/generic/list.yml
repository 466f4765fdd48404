name: {es: La lista, en: The list}
group: weapons
category: weapon
access: 2
attack:
  reaper: 3
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: >-
    Una Parca social de nivel 3: el nombre de la víctima sale, con fechas, en el peor sitio posible.
    La deja fuera de combate en el terreno social, y quienes mandan ya no cuentan con ella.
  en: >-
    A level 3 social Reaper: the victim's name appears, dates and all, in the worst possible place.
    It puts them out of the social fight, and those in charge no longer acknowledge them.
