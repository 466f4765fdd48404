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
  es: Antes de lanzarla pasas un turno cargándola a gritos. El rayo arrasa el terreno.
  en: Before firing, you spend a turn yelling as it charges. The beam lays waste to the terrain.
