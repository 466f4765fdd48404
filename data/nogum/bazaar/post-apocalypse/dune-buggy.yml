name: {es: Buggy de arena, en: Dune Buggy}
group: survival
category: vehicle
access: 2
price: {points: 0, keys: 0}
notes:
  es: >-
    Un vehículo de Rejilla 1 perfecto para escapar: corre mucho, aunque no lleva blindaje.
  en: >-
    A Grid 1 vehicle made for getaways: it has plenty of speed but no armour.
