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
  es: Necesita un turno de arranque antes de disparar. Afecta a un área.
  en: It needs a turn to start up before it fires. It covers an area.
