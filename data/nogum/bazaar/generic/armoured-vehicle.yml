name: {es: Vehículo blindado, en: Armoured vehicle}
group: vehicles
category: vehicle
access: 2
effects:
  - kind: level
    levels: 1
    for: {es: El nivel del vehículo, en: The vehicle's own level}
price: {points: 0, keys: 1}
notes:
  es: Actúa a nivel 2 de Rejilla, y un atropello suyo causa Daño 2.
  en: It works at Grid level 2, and running someone over with it deals Damage 2.
