name: {es: Seducción agresiva, en: Aggressive Seduction}
group: arsenal
category: weapon
attack:
  damage: 1
  bar: social
  dodge: full
  soak: none
price: {points: 0, keys: 1}
notes:
  es: El blanco solo puede esquivar. Le conviene recordar que mañana madruga.
  en: The target can only dodge. Now is the time to remember an early start.
