name: {es: Camión de guerra, en: War Rig}
group: survival
category: artefact
access: 3
effects:
  - kind: level
    levels: 2
    for: {es: El propio vehículo, en: The vehicle itself}
price: {points: 0, keys: 4}
notes:
  es: Vehículo lento y fortificado, de Rejilla 3.
  en: A slow, fortified vehicle at Grid 3.
