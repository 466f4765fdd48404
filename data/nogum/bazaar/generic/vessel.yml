name: {es: Embarcación, en: Vessel}
group: vehicles
category: vehicle
access: 2
effects:
  - kind: level
    levels: 1
    for: {es: El nivel del vehículo, en: The vehicle's own level}
price: {points: 0, keys: 1}
notes:
  es: Vehículo de Rejilla 2, con cientos de plazas.
  en: A Grid 2 vehicle with room for hundreds.
