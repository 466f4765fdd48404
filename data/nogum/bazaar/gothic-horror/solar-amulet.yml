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
  es: >-
    Emite auténtica luz del sol. Su Parca solo afecta a vampiros, y alcanza a cuantos haya en la
    zona.
  en: >-
    It gives off true sunlight. Its Reaper affects vampires only, and strikes all of them in the
    area.
