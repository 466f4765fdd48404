name: {es: La pintura de túnel, en: Tunnel Paint}
group: joke-shop
category: artefact
access: 2
effects:
  - kind: permit
    for: {es: Pintar túneles de verdad, en: Painting real tunnels}
price: {points: 0, keys: 1}
notes:
  es: >-
    Cualquier túnel que dibujes con ella en un muro se vuelve real, pero solo para ti. El resto
    choca con la pared.
  en: >-
    Any tunnel you daub on a wall with it becomes real, but for you alone. Everyone else runs into
    the brickwork.
