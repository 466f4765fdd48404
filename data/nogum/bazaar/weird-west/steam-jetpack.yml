name: {es: Jetpack de vapor, en: Steam Jetpack}
group: inventions
category: vehicle
access: 0
effects:
  - kind: permit
    for: {es: Saltos descomunales, en: Enormous jumps}
price: {points: 0, keys: 1}
notes:
  es: Permite saltos muy por encima de lo humano. Aterrizar mal cuesta 1 de daño.
  en: It allows jumps far beyond any human's. A bad landing costs 1 damage.
