name: {es: Interceptor V8, en: V8 Interceptor}
group: survival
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
  es: Un coche ligeramente blindado que actúa a Rejilla 2.
  en: A lightly armoured car that acts at Grid 2.
