name: {es: Motocicleta negra, en: Black Motorcycle}
group: resources
category: vehicle
access: 3
effects:
  - kind: level
    levels: 1
    for: {es: El nivel del vehículo, en: The vehicle's own level}
price: {points: 0, keys: 1}
notes:
  es: Una moto veloz y sigilosa que actúa a nivel 2 de Rejilla.
  en: A quick, stealthy bike that works at Grid level 2.
