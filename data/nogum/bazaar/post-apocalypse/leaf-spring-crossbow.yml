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
  es: Entre disparo y disparo hay que dedicar un turno a recargar.
  en: A turn must go on reloading between one shot and the next.
