name: {es: Aeronave ligera, en: Light aircraft}
group: vehicles
category: vehicle
access: 2
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: Te permite volar, sin cambiar tu nivel de Rejilla.
  en: It lets you fly, with no change to your Grid level.
