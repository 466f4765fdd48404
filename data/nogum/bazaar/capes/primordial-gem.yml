name: {es: Gema primordial (una sola), en: Primordial Gem (just one)}
group: cosmic
category: weapon
attack:
  reaper: 6
  dodge: none
  soak: none
price: {points: 0, keys: 14}
notes:
  es: Marca 2 de daño cada vez que desates su Parca. Rara vez estará al alcance de los jugadores.
  en: Mark 2 damage each time you unleash its Reaper. It will seldom be available to players.
