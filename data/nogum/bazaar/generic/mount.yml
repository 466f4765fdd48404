name: {es: Montura, en: Mount}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: Sirve para viajar fuera de los caminos, pero no combate.
  en: It is good for travelling off the road, but takes no part in a fight.
