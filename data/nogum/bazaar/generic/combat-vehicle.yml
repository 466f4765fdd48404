name: {es: Vehículo de combate, en: Combat vehicle}
group: vehicles
category: vehicle
access: 3
effects:
  - kind: level
    levels: 1
    for: {es: El nivel del vehículo, en: The vehicle's own level}
  - kind: bonus
    amount: 2
    for: {es: Armas difíciles de esquivar, en: Weapons that are hard to dodge}
price: {points: 2, keys: 1}
notes:
  es: >-
    Un vehículo militar que actúa a nivel 2 de Rejilla. Lleva armas montadas, de Daño 2 y Esq:
    Difícil (−2).
  en: >-
    A military vehicle that works at Grid level 2. Its built-in weapons deal Damage 2 with Dodge:
    Hard (−2).
