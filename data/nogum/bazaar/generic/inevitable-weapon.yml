name: {es: Arma inevitable, en: Inevitable weapon}
group: weapons
category: weapon
access: 3
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: El blanco no tira defensa contra su Parca. Decidid primero si vuestro mundo tiene armas así.
  en: >-
    The target makes no defence roll against its Reaper. Decide first whether your world has such
    weapons.
