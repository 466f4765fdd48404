name: {es: Gatling de vapor (portátil), en: Steam Gatling (portable)}
group: weapons
category: weapon
access: 2
attack:
  reaper: 2
  dodge: hard
  dodge_note: {es: área, en: area}
  soak: max-1
price: {points: 3, keys: 1}
intended: [capped-reaper]
notes:
  es: Riega de plomo toda un área, pero antes el cañón necesita 1 turno para coger vueltas.
  en: It sprays a whole area with lead, but the barrel first needs 1 turn to get spinning.
