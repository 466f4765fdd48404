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
    Vuelas, también en vertical. En el aire, cada ataque contra ti tiene Esq: Fácil (+2), pero el
    que acierte te derriba y la caída añade 2 de daño.
  en: >-
    You fly, straight up if you like. In the air, every attack on you has Dodge: Easy (+2), but any
    that lands brings you down for a further 2 damage.
