name: {es: Vehículo de calle, en: Street vehicle}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: >-
    Transporta a todo el grupo y, mientras no embistas con él, es simple decorado. Comprado como
    arma, a toda velocidad es una Parca de nivel 2 y cuesta {=reaper 2} Llave.
  en: >-
    It carries the whole group and, as long as you ram nothing with it, is mere scenery. Bought as a
    weapon, it is a level 2 Reaper at top speed and costs {=reaper 2} Key.
