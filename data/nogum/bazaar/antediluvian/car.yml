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
    El coche actúa a su propia Rejilla, la 2, también al atropellar. Un utilitario familiar que la
    historia pone en tus manos es simple decorado.
  en: >-
    The car acts at its own Grid of 2, running people down included. A family runabout that the
    story puts in your hands is mere scenery.
