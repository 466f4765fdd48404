name: {es: Vehículo de calle, en: Street vehicle}
group: vehicles
category: vehicle
access: 1
price: {points: 0, keys: 0}
notes:
  es: >-
    Como transporte del grupo es decorado. Paga {=reaper 2} Llave si quieres que atropellar a toda
    velocidad sea una Parca de nivel 2.
  en: >-
    As transport for the group, it is scenery. Pay {=reaper 2} Key if you want ramming at top speed
    to be a level 2 Reaper.
