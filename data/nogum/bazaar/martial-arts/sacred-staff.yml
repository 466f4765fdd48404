name: {es: Báculo sagrado, en: Sacred Staff}
group: artefacts
category: weapon
access: 0
attack:
  damage: 1
  dodge: full
  soak: full
effects:
  - kind: permit
    for: {es: Golpear a cualquier distancia, en: Striking at any distance}
price: {points: 0, keys: 1}
notes:
  es: Con él golpeas a cualquier distancia.
  en: You can strike with it at any distance.
