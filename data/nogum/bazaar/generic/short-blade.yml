name: {es: Hoja corta, en: Short blade}
group: weapons
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
price: {points: 0, keys: 0}
notes:
  es: Cualquier daga, cuchillo o punzón. No hay mundo donde falte.
  en: Any dagger, knife or shiv. No world is without one.
