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
    Da Sincronización: dentro de él usas su ficha, de Rejilla 3. Cuesta la mitad (Limitado) si a
    veces tienes que pasar sin él.
  en: >-
    It grants Synchronisation: inside it you use its sheet, at Grid 3. It costs half (Limited) if
    you must sometimes do without it.
