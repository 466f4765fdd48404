name: {es: El «Gordo» (lanzabombas), en: The “Fat Boy” (bomb launcher)}
group: scrap
category: weapon
access: 3
attack:
  reaper: 3
  dodge: partial
  soak: none
price: {points: 1, keys: 2}
notes:
  es: >-
    Su Parca abarca tanto como un edificio, y la zona queda radiactiva. La escasez de munición puede
    justificar un Ajuste a la baja.
  en: >-
    Its Reaper covers as much ground as a building, and the area is left radioactive. Scarce
    ammunition may justify a downward Adjustment.
