name: {es: La pintura de túnel, en: Tunnel Paint}
group: joke-shop
category: artefact
access: 2
effects:
  - kind: permit
    for: {es: Pintar túneles de verdad, en: Painting real tunnels}
price: {points: 0, keys: 1}
notes:
  es: Atraviesas cualquier muro que pintes, sin que nadie pueda seguirte.
  en: You can go through any wall that you paint, and nobody can follow.
