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
  es: Con cientos de personas a bordo, su escala es la del nivel 2 de Rejilla.
  en: With room for hundreds aboard, its scale is Grid level 2.
