name:
  es: Coche blindado (el coche blindado del justiciero)
  en: Armoured Car (The vigilante’s armoured car)
group: gadgets
category: vehicle
access: 3
attack:
  reaper: 3
  dodge: hard
  soak: max-1
effects:
  - kind: level
    levels: 2
    covers: [reaper]
    for: {es: El nivel del vehículo y de su Parca, en: The level of the vehicle and its Reaper}
price: {points: 3, keys: 4}
intended: [capped-reaper]
notes:
  es: >-
    Tanto el coche como su Parca son de nivel 3 de Rejilla. Conducirlo no es Sincronización: tú
    conservas tu propio nivel.
  en: >-
    Both the car and its Reaper are Grid level 3. Driving it is not Synchronisation: you keep your
    own level.
