name: {es: Ballesta de resorte (de coche), en: Leaf-Spring Crossbow (from a car)}
group: scrap
category: weapon
access: 2
attack:
  damage: 2
  dodge: hard
  soak: max-1
price: {points: 3, keys: 0}
notes:
  es: Usa varillas de acero como munición, y recargarla te lleva un turno.
  en: It takes steel rods as ammunition, and reloading costs you a turn.
