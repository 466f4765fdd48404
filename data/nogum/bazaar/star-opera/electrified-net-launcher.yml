name: {es: Lanzarredes electrificado, en: Electrified Net Launcher}
group: energy-weapons
category: weapon
access: 0
attack:
  damage: 1
  damage_note: {es: aturdimiento, en: stun}
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: Quien cae en la red queda incapacitado y pierde turnos.
  en: Whoever is caught in the net is incapacitated and misses turns.
