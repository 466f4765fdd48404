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
  es: Se alarga y se encoge, de modo que llega a cualquier distancia.
  en: It grows and shrinks, so it reaches any distance.
