name: {es: Túnel pintado, en: Painted Tunnel}
group: joke-shop
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Para ti es un túnel; para quien te persigue, un muro contra el que estrellarse. Sirve una vez:
    si quieres hacer más, necesitas La pintura de túnel.
  en: >-
    For you it is a tunnel; for whoever is chasing you, a wall to crash into. It works once: to make
    more, you need Tunnel Paint.
