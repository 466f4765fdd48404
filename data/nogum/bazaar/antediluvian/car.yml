name: {es: Coche (atropello), en: Car (running someone over)}
group: improvised
category: vehicle
access: 3
attack:
  reaper: 2
  dodge: hard
  soak: max-1
effects:
  - kind: level
    levels: 1
    covers: [reaper]
    for: {es: El propio vehículo, en: The vehicle itself}
price: {points: 3, keys: 1}
intended: [capped-reaper]
notes:
  es: >-
    Solo se paga como arma, de Rejilla 2. Si te lo da la historia para ir de un sitio a otro, es
    decorado.
  en: >-
    You pay for it only as a weapon, at Grid 2. If the story gives you one for getting about, it is
    scenery.
