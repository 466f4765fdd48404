name: {es: Bomba de energía (bomba de energía prestada), en: Energy Bomb (Borrowed-energy bomb)}
group: ki
category: weapon
attack:
  reaper: 4
  dodge: none
  soak: none
price: {points: 0, keys: 6}
notes:
  es: >-
    Actúa a Rejilla 4 y no deja nada en pie en el mapa. Antes tienes que cargarla durante 3 turnos
    sin poder defenderte, algo que la mesa puede descontar del precio con un Ajuste.
  en: >-
    It acts at Grid 4 and leaves nothing standing on the map. First you must charge it for 3 turns,
    unable to defend yourself, which the table may take off the price with an Adjustment.
