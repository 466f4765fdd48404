name: {es: Nave de carga, en: Freighter}
group: vehicles
category: vehicle
access: 3
effects:
  - kind: level
    levels: 2
    for: {es: El nivel del vehículo, en: The vehicle's own level}
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 4}
exception:
  kind: judgement
  derived: {points: 0, keys: 5}
  reason:
    es: >-
      Es cuestión de criterio. El precio del autor cubre el nivel 3, pero no el vuelo, que en la
      Aeronave ligera es un permiso y cuesta una Llave.
    en: >-
      This is a matter of judgement. The author's price covers level 3 but not flight, which for the
      Light aircraft is a permit and costs a Key.
notes:
  es: Nave habitable de Rejilla 3, apta para viajar entre mundos.
  en: A Grid 3 ship with living quarters, fit for travel between worlds.
