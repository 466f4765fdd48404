name: {es: Aeronave ligera, en: Light aircraft}
group: vehicles
category: vehicle
access: 2
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: Te lleva por el aire a lugares de otro modo inaccesibles, pero no supera tu nivel de Rejilla.
  en: It flies you to places otherwise out of reach, but works no higher than your own Grid level.
