name: {es: Vehículo de rescate, en: Rescue vehicle}
group: vehicles
category: vehicle
access: 1
effects:
  - kind: permit
    for: {es: Estabilizar heridos en marcha, en: Stabilising the wounded in transit}
price: {points: 0, keys: 1}
notes:
  es: A bordo puedes estabilizar a alguien con heridas graves sin detener la marcha.
  en: On board, you can stabilise someone with serious wounds without having to stop.
