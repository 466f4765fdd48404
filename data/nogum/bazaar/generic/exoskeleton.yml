name: {es: Exoesqueleto, en: Exoskeleton}
group: vehicles
category: vehicle
access: 3
effects:
  - kind: grid
    levels: 2
    for: {es: Sincronización con el exoesqueleto, en: Synchronisation with the exoskeleton}
protection:
  level: 3
price: {points: 0, keys: 20}
notes:
  es: >-
    Con él puesto eres un tanque: por Sincronización, juegas con su ficha, de nivel 3 de Rejilla. Si
    no puedes contar siempre con él, es Limitado y cuesta la mitad.
  en: >-
    Inside it you are a tank: through Synchronisation you play with its sheet, at Grid level 3. If
    you cannot always count on having it, it is Limited and costs half.
