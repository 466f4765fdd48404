name: {es: Arma de asedio, en: Siege weapon}
group: weapons
category: weapon
access: 3
attack:
  reaper: 2
  dodge: none
  soak: none
price: {points: 0, keys: 2}
notes:
  es: Su Parca es de Rejilla 2. Úsala para lo que se fabrica pensando en murallas.
  en: Its Reaper is at Grid 2. Use it for anything built with city walls in mind.
