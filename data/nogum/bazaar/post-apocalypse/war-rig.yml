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
  es: Una fortaleza sobre ruedas, de Rejilla 3, que avanza despacio.
  en: A Grid 3 fortress on wheels that moves slowly.
