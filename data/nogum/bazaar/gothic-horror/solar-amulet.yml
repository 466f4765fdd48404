name: {es: Amuleto solar, en: Solar Amulet}
group: resources
category: weapon
access: 3
attack:
  reaper: 3
  damage_note: {es: solo a vampiros, en: vampires only}
  dodge: none
  soak: none
price: {points: 0, keys: 3}
notes:
  es: Su Parca alcanza a todos los vampiros de la zona, y a nadie más. Cuenta como luz del sol.
  en: Its Reaper catches every vampire in the area, and nobody else. It counts as sunlight.
