name: {es: Onda de energía a dos manos (rayo), en: Two-Handed Energy Wave (beam)}
group: ki
category: weapon
attack:
  reaper: 3
  dodge: hard
  soak: max-1
price: {points: 3, keys: 2}
intended: [capped-reaper]
notes:
  es: Se dispara tras un turno de carga, y daña también el terreno.
  en: It fires after a turn spent charging, and damages the terrain too.
