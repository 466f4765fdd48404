name: {es: Gema primordial (una sola), en: Primordial Gem (just one)}
group: cosmic
category: weapon
attack:
  reaper: 6
  dodge: none
  soak: none
price: {points: 0, keys: 14}
notes:
  es: >-
    Una Parca de escala cósmica: cada vez que la usas, tú sufres Daño 2. Es más un motor de la trama
    que una pieza de equipo, y rara vez llegará a manos de los jugadores.
  en: >-
    A Reaper on a cosmic scale: each time you use it, you suffer Damage 2 yourself. It is more plot
    device than equipment, and players will seldom get their hands on it.
