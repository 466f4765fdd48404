name: {es: Montura, en: Mount}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: Solo es transporte, con camino o sin él.
  en: It is transport only, on or off the road.
