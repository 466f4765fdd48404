name: {es: Nube de los limpios de corazón, en: Cloud of the Pure of Heart}
group: artefacts
category: artefact
access: 3
effects:
  - kind: level
    levels: 1
    for: {es: El propio vehículo, en: The vehicle itself}
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
exception:
  kind: judgement
  derived: {points: 0, keys: 2}
  reason:
    es: >-
      El precio del autor cubre el nivel del vehículo, pero no el vuelo, que en otros objetos es un
      permiso de 1 Llave. Cobrarlo aparte o no es cuestión de criterio.
    en: >-
      The author's price covers the vehicle's level but not its flight, which on other items is a
      permit worth 1 Key. Whether to charge for it separately is a matter of judgement.
notes:
  es: Un vehículo de Rejilla 2 que vuela y que no lleva a nadie cuyo corazón no sea puro.
  en: A Grid 2 vehicle that flies, and will carry nobody whose heart is not pure.
