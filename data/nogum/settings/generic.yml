name: {es: Piezas sueltas, en: Loose parts}
order: 12
any_world: true
summary:
  es: Plantillas sin ambientación, para cualquier mundo o para fabricar lo tuyo.
  en: Templates with no setting, for any world or for building your own.
groups:
  - {id: weapons, name: {es: Armas, en: Weapons}}
  - {id: defences, name: {es: Defensas, en: Defences}}
  - {id: vehicles, name: {es: Vehículos, en: Vehicles}}
  - {id: artefacts, name: {es: Artefactos, en: Artefacts}}
