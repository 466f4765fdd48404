name: {es: Jetpack (mochila cohete), en: Jetpack}
group: shields
category: vehicle
access: 0
effects:
  - kind: permit
    for: {es: Volar, en: Flying}
price: {points: 0, keys: 1}
notes:
  es: >-
    Te permite subir y bajar por el aire, y en vuelo tienes Esq: Fácil (+2). Un impacto te derriba,
    y la caída te hace 2 de daño.
  en: >-
    It carries you up and down through the air, and in flight you have Dodge: Easy (+2). A hit
    brings you down, and the fall deals you 2 damage.
