name: {es: Túnel pintado, en: Painted Tunnel}
group: joke-shop
category: tool
access: 0
free: single-use
price: {points: 0, keys: 0}
notes:
  es: >-
    Te deja cruzar un muro una vez, sin que nadie pueda seguirte. La versión permanente es La
    pintura de túnel.
  en: It gets you through a wall once, and nobody can follow. The permanent version is Tunnel Paint.
